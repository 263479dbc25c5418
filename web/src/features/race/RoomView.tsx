import { useLayoutEffect, useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import type { RequestError } from "../../net/connection";
import { connection } from "../../net/session";
import type { LiveGame } from "../../shared/game/liveGame";
import { errorText, notifyError } from "../../shared/page/notices";
import { navigate } from "../../shared/page/router";
import { BackToRace } from "../../shared/room/BackToRace";
import { eventAddress, readRaceCode } from "../../shared/room/invitation";
import { isUnderWay } from "../../shared/room/racers";
import { boundToRace, leaveRoom, type Room, room } from "../../shared/room/room";
import { Button } from "../../shared/ui/controls";
import { Icon } from "../../shared/ui/Icon";
import type { ViewProps } from "../../shared/view";
import { Chat } from "./Chat";
import { outcomeOf, summaryOf } from "./describe";
import { HostControls } from "./HostControls";
import { LeaveButton } from "./LeaveButton";
import { Lobby } from "./Lobby";
import { Results } from "./Results";
import { RoomFrame } from "./RoomFrame";
import { SetAsideOffer } from "./SetAsideOffer";
import { Track } from "./Track";
import { JointBoard } from "./together/JointBoard";
import { JointResult } from "./together/JointResult";
import { usePolled } from "./usePolled";
import { roomText, togetherText } from "./words";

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
  // Nobody can tell an event's code from a race's.
  const unknown = refusal?.code === "no_such_race";
  const isEvent = usePolled(unknown ? `events/${encodeURIComponent(code)}` : undefined).value !== undefined;
  useLayoutEffect(() => {
    if (isEvent) navigate(eventAddress(code), { replace: true });
  }, [isEvent]);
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

const mute = (player: string) => void connection.request("race_mute", { player, muted: true }).catch(notifyError);

function Marks({ room: { spectators, locked, phase } }: { room: Room }) {
  return (
    <>
      {locked && !isUnderWay(phase) && (
        <span class="muted race-mark">
          <Icon name="lock" />
          {roomText("locked")}
        </span>
      )}
      {spectators > 0 && (
        <span class="muted race-mark">
          <Icon name="eye" />
          {t("spectators", { count: spectators })}
        </span>
      )}
    </>
  );
}

function Inside({ game, room }: { game: LiveGame; room: Room }) {
  const { phase, hosting } = room;
  const together = room.settings.mode === "coop";
  const name = together ? togetherText("named", { code: room.race }) : t("raceNamed", { code: room.race });
  const [Playing, Finished] = together ? [JointBoard, JointResult] : [Track, Results];
  const aside = !useStore(boundToRace) && isUnderWay(phase);
  return (
    <RoomFrame
      room={room}
      title={phase === "finished" ? outcomeOf(room) : name}
      summary={summaryOf(room.settings)}
      marks={<Marks room={room} />}
      buttons={
        <>
          {hosting && <HostControls room={room} />}
          <LeaveButton title={t("leaveTitle")} warning={t("leaveWarning")} free={together} leave={leaveRoom} />
        </>
      }
      chat={room.chat && <Chat muted={room.muted} aside={aside} onMute={hosting ? mute : undefined} />}
    >
      {room.voided && (
        <p class="card race-voided" role="status">
          {t("voided")}
        </p>
      )}
      {phase === "lobby" && <SetAsideOffer game={game} />}
      {phase === "lobby" ? (
        <Lobby room={room} />
      ) : phase === "finished" ? (
        <Finished game={game} room={room} />
      ) : (
        <Playing game={game} room={room} />
      )}
    </RoomFrame>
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
