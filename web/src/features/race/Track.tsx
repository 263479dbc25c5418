import { useLayoutEffect } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { formatSeconds } from "../../lib/format";
import { useShortcuts } from "../../lib/hooks";
import { useStore } from "../../lib/store";
import type { Settings as RaceSettings } from "../../net/protocol";
import { play } from "../../shared/audio/sounds";
import { coveredGrid } from "../../shared/board/grid";
import type { GameState, LiveGame } from "../../shared/game/liveGame";
import { PlayArea } from "../../shared/game/PlayArea";
import { announce } from "../../shared/page/notices";
import { type Room, thawsAt } from "../../shared/room/room";
import { Icon } from "../../shared/ui/Icon";
import { percentOf } from "./describe";
import { useSecondsUntil } from "./hooks";
import { byProgress, Lanes } from "./Lanes";
import { maySeeBoards } from "./useLiveBoards";
import { Wall } from "./Wall";
import { Watchers } from "./Watchers";

const t = strings("race");

const SPOKEN_LEADERS = 3;

/** Stands where the board will be, so that nothing moves at the start. */
function coveredBoard(settings: RaceSettings): GameState {
  const { width, height, mines } = settings;
  const unplayed = { game: "", rows: [], rankable: false, mines_left: mines, elapsed_ms: 0 };
  return {
    info: { ...settings, ...unplayed, type: "game", kind: "race", status: "ready" },
    grid: coveredGrid(width, height),
    status: "ready",
    minesLeft: mines,
    clicks: 0,
    elapsedMs: 0,
    clockZero: 0,
    result: undefined,
    opening: new Set(),
  };
}

export function Countdown({ deadline }: { deadline: number }) {
  const seconds = Math.max(1, useSecondsUntil(deadline));
  useLayoutEffect(() => play("click"), [seconds]);
  return (
    <div class="countdown" role="timer">
      <b key={seconds}>{seconds}</b>
      {t("getReady")}
    </div>
  );
}

function Freeze({ seconds }: { seconds: number }) {
  return (
    <div class="freeze" role="timer">
      <Icon name="snow" />
      {t("frozen", { count: seconds })}
    </div>
  );
}

function Done({ result }: Pick<GameState, "result">) {
  if (!result) return null;
  const seconds = formatSeconds(result.time_ms);
  return (
    <p class="card race-wait">
      <b>{result.status === "won" ? t("youCleared", { seconds }) : t("youAreOut")}</b> {t("othersRacing")}
    </p>
  );
}

interface Props {
  game: LiveGame;
  room: Room;
  /** Stands under a racer's board during the countdown. */
  news?: string;
}

function OwnBoard({ game, room, state, news }: Props & { state: GameState }) {
  const frozenFor = useSecondsUntil(useStore(thawsAt));
  const counting = room.phase === "countdown";
  const frozen = frozenFor > 0 && state.status === "playing";
  useLayoutEffect(() => {
    if (frozen) return () => void (game.state.value?.status === "playing" && announce(t("thawed")));
  }, [frozen]);
  return (
    <div class={frozen ? "race-board frozen" : "race-board"}>
      <PlayArea
        game={game}
        state={state}
        spotlight={state.info.start}
        cover={counting ? <Countdown deadline={room.deadline} /> : frozen && <Freeze seconds={frozenFor} />}
      >
        {counting && news && <p class="card race-wait">{news}</p>}
        <Done result={state.result} />
      </PlayArea>
    </div>
  );
}

function announceLeaders({ players, seat }: Room): void {
  const told = byProgress(players).filter((racer, place) => place < SPOKEN_LEADERS || racer === seat);
  announce(told.map((racer) => `${racer === seat ? t("you") : racer.name} ${percentOf(racer.progress)}%`).join(", "));
}

/** The countdown and the race: everyone's progress, beside a racer's own board or the boards that may be seen. */
export function Track({ game, room, news }: Props) {
  const current = useStore(game.state);
  const { seat, phase } = room;
  useShortcuts({ p: () => announceLeaders(room) });

  // A racer who is done may have begun a solo game since.
  const racing = current?.info.kind === "race" ? current : undefined;
  if (maySeeBoards(room) && room.players.some((racer) => racer.status === "racing" || !seat)) {
    return (
      <div class="race-wall">
        <div class="stack">
          {seat && <Done result={racing?.result} />}
          <Wall key={room.commitment} room={room} />
          {!seat && <Watchers room={room} />}
        </div>
        <Lanes room={room} />
      </div>
    );
  }
  const state =
    !seat || seat.status === "left" ? undefined : phase === "countdown" ? coveredBoard(room.settings) : racing;
  return state ? (
    <div class="race-track">
      <Lanes room={room} />
      <OwnBoard game={game} room={room} state={state} news={news} />
    </div>
  ) : (
    <div class="stack race-watching">
      {phase === "countdown" && <Countdown deadline={room.deadline} />}
      <Lanes room={room} />
      {room.settings.watch_delay_ms === undefined && <p class="muted">{t("boardsHidden")}</p>}
      <Watchers room={room} />
    </div>
  );
}
