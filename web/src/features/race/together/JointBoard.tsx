import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useShortcuts } from "../../../lib/hooks";
import { useStore } from "../../../lib/store";
import type { Point } from "../../../net/protocol";
import { scrollToCell } from "../../../shared/board/Board";
import type { Action } from "../../../shared/board/controls";
import type { GameState, LiveGame } from "../../../shared/game/liveGame";
import { PlayArea } from "../../../shared/game/PlayArea";
import { HelpCard, HelpTools } from "../../../shared/hints/HelpControls";
import { useHelp } from "../../../shared/hints/useHelp";
import { notifyError } from "../../../shared/page/notices";
import type { Room } from "../../../shared/room/room";
import { Button } from "../../../shared/ui/controls";
import { togetherText as t } from "../words";
import { Crew } from "./Crew";
import { MiniMap } from "./MiniMap";
import { Pointers } from "./Pointers";
import { useNews } from "./useNews";
import { useOwnPointer } from "./usePointers";
import "./together.css";

/** A hand that is on its way to flag a cell cannot stop sooner than this, and would take a friend's flag off. */
const TIME_TO_STOP_MS = 600;

/** Tells whether another player has only just flagged a cell. */
function useFreshFlags(game: LiveGame): (at: Point) => boolean {
  const fresh = useRef(new Set<string>());
  useLayoutEffect(
    () =>
      game.connection.on("update", ({ by, changes }) => {
        for (const [x, y, run] of by ? changes : []) {
          if (run !== "F") continue;
          fresh.current.add(`${x},${y}`);
          setTimeout(() => fresh.current.delete(`${x},${y}`), TIME_TO_STOP_MS);
        }
      }),
    [],
  );
  return ({ x, y }) => fresh.current.has(`${x},${y}`);
}

function Board({ game, room, state }: { game: LiveGame; room: Room; state: GameState }) {
  const { info, grid, lives = 0 } = state;
  const { seat, players, settings } = room;
  const boardRef = useRef<HTMLDivElement>(null);
  const [aiming, setAiming] = useState(false);
  const { news, look } = useNews();
  const point = useOwnPointer(info.game);
  const isFreshFlag = useFreshFlags(game);
  const help = useHelp(game, state);
  const helped = settings.hints === true && seat !== undefined;
  useShortcuts(helped ? { h: help.ask, o: help.toggleOdds, escape: help.stop } : {});
  const start = useMemo(() => info.start, [info.game]);

  function callToLook(at: Point): boolean {
    setAiming(false);
    if (seat) game.connection.requestNow("point", { ...at, look: true }).then(() => look(seat.id, at), notifyError);
    return true;
  }
  function intercept(action: Action, at: Point): boolean {
    if (aiming || action === "middle") return callToLook(at);
    point(at);
    return action === "flag" && isFreshFlag(at);
  }

  return (
    <PlayArea
      game={game}
      state={state}
      highlights={help.highlights}
      probabilities={help.odds?.probabilities}
      spotlight={help.spotlight ?? start}
      team={{
        boardRef,
        overlay: <Pointers grid={grid} players={players} news={news} />,
        watching: !seat,
        onCursor: (at) => seat && point(at),
        onKey: (key, at) => key === "v" && callToLook(at),
        intercept,
      }}
      tools={
        seat && (
          <>
            <Button icon="eye" label={t("look")} aria-pressed={aiming} onClick={() => setAiming(!aiming)} />
            {helped && <HelpTools help={help} />}
          </>
        )
      }
    >
      <div class="joint-status">
        <MiniMap grid={grid} boardRef={boardRef} spot={news} />
        {help.slide || help.odds || help.autoplaying ? (
          <HelpCard help={help} />
        ) : (
          <div class="stack">
            <b class="lives">{t("livesCount", { count: lives })}</b>
            <span class="muted">{aiming ? t("lookHelp") : news?.text}</span>
          </div>
        )}
        {news && news.player !== seat?.id && (
          <Button onClick={() => scrollToCell(boardRef.current as HTMLElement, grid, news)}>{t("show")}</Button>
        )}
      </div>
    </PlayArea>
  );
}

/** A co-op game under way, for its players and its spectators alike. */
export function JointBoard({ game, room }: { game: LiveGame; room: Room }) {
  const state = useStore(game.state);
  return (
    <div class="race-track together">
      <Crew room={room} />
      <div class="race-board">
        {state?.info.kind === "coop" && <Board key={state.info.game} game={game} room={room} state={state} />}
      </div>
    </div>
  );
}
