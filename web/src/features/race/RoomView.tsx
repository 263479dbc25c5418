import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import type { RequestError } from "../../net/connection";
import { connection } from "../../net/session";
import type { LiveGame } from "../../shared/game/liveGame";
import { errorText } from "../../shared/page/notices";
import { BackToRace } from "../../shared/room/BackToRace";
import { readRaceCode } from "../../shared/room/invitation";
import { isUnderWay } from "../../shared/room/racers";
import { boundToRace, leaveRoom, type Room, room } from "../../shared/room/room";
import { Confirm } from "../../shared/ui/Confirm";
import { Button } from "../../shared/ui/controls";
import { Icon } from "../../shared/ui/Icon";
import type { ViewProps } from "../../shared/view";
import { clockText, outcomeOf, summaryOf } from "./describe";
import { useAction, useSecondsUntil } from "./hooks";
import { Lobby } from "./Lobby";
import { Results } from "./Results";
import { SetAsideOffer } from "./SetAsideOffer";
import { Track } from "./Track";
import "./lobby.css";
import "./track.css";
import "./results.css";

const t = strings("race");

const KNOCK_EVERY_MS = 4000;

/** Joins a room, at once and after each reconnection. It says why when it cannot, and waits for a free seat. */
function Door({ code, watch }: { code: string; watch: boolean }) {
  const online = useStore(connection.link) === "online";
  const bound = useStore(boundToRace);
  const [refusal, setRefusal] = useState<RequestError & { watching: boolean }>();
  const join = (spectate: boolean) =>
    void connection
      .request("race_join", { race: code, spectate })
      .catch((error) => setRefusal(Object.assign(error, { watching: spectate })));
  useLayoutEffect(() => {
    if (online && !bound) join(watch);
  }, [online, bound]);

  const canWatch = refusal && !refusal.watching && ["race_full", "race_started"].includes(refusal.code);
  useLayoutEffect(() => {
    if (!canWatch || !online || bound) return;
    const timer = setInterval(() => document.hidden || join(false), KNOCK_EVERY_MS);
    return () => clearInterval(timer);
  }, [canWatch, online, bound]);
  const final = refusal && ["no_such_race", "not_allowed"].includes(refusal.code);
  return (
    <div class="page">
      <h1>{t("raceNamed", { code })}</h1>
      {bound ? (
        <BackToRace />
      ) : (
        <div class="card stack">
          <p role="status">{refusal ? errorText(refusal) : t("joining")}</p>
          {canWatch && <p class="muted">{t("waitForSeat")}</p>}
          <div class="row">
            {canWatch && (
              <Button primary icon="eye" onClick={() => join(true)}>
                {t("watch")}
              </Button>
            )}
            {refusal && !final && !canWatch && <Button onClick={() => join(watch)}>{t("tryAgain")}</Button>}
            <a class="button" href="#/race">
              {t("otherRaces")}
            </a>
          </div>
        </div>
      )}
    </div>
  );
}

function TimeLeft({ deadline }: { deadline: number }) {
  const seconds = useSecondsUntil(deadline);
  return <span class={seconds <= 30 ? "error" : "muted"}>{t("timeLeft", { time: clockText(seconds) })}</span>;
}

function LeaveButton() {
  const bound = useStore(boundToRace);
  const [asking, setAsking] = useState(false);
  const act = useAction();
  const leave = () => act(leaveRoom);
  return (
    <>
      <Button onClick={() => (bound ? setAsking(true) : leave())}>{t("leave")}</Button>
      {asking && (
        <Confirm title={t("leaveTitle")} action={t("leave")} onConfirm={leave} onClose={() => setAsking(false)}>
          <p>{t("leaveWarning")}</p>
        </Confirm>
      )}
    </>
  );
}

function Inside({ game, room }: { game: LiveGame; room: Room }) {
  const { phase, spectators, settings } = room;
  const heading = useRef<HTMLHeadingElement>(null);
  const focusHeading = () => heading.current?.focus({ preventScroll: true });
  // Not a button: keys that were meant for the board must not ask for a rematch.
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement?.getAttribute("role") !== "grid") focusHeading();
  }, [phase]);
  // Others change the room too, and may take away whatever had the focus.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focusHeading();
  });

  return (
    <div class={`page race-room ${isUnderWay(phase) ? "under-way" : ""}`} style={{ "--columns": settings.width }}>
      <div class="race-title">
        <div>
          <h1 ref={heading} tabIndex={-1}>
            {phase === "finished" ? outcomeOf(room) : t("raceNamed", { code: room.race })}
          </h1>
          <p class="muted">{summaryOf(settings)}</p>
        </div>
        {spectators > 0 && (
          <span class="muted race-mark">
            <Icon name="eye" />
            {t("spectators", { count: spectators })}
          </span>
        )}
        {phase === "running" && <TimeLeft deadline={room.deadline} />}
        <LeaveButton />
      </div>
      {room.voided && (
        <p class="card race-voided" role="status">
          {t("voided")}
        </p>
      )}
      {phase === "lobby" && <SetAsideOffer game={game} />}
      {phase === "lobby" ? (
        <Lobby room={room} />
      ) : phase === "finished" ? (
        <Results game={game} room={room} />
      ) : (
        <Track game={game} room={room} />
      )}
    </div>
  );
}

/** The invite link's address, and the room in each of its phases. */
export function RoomView({ game, params, query }: ViewProps) {
  const code = readRaceCode(params.code ?? "");
  const current = useStore(room);
  return current?.race === code ? (
    <Inside game={game} room={current} />
  ) : (
    <Door key={code} code={code} watch={query.has("watch")} />
  );
}
