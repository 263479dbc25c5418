import { strings } from "../../../i18n/i18n";
import { useStore } from "../../../lib/store";
import { connection, player } from "../../../net/session";
import { eventText as t } from "../../../shared/records/events";
import { entryOf, joinEvent, type Tournament } from "../../../shared/room/event";
import { Button } from "../../../shared/ui/controls";
import { NameField } from "../../../shared/ui/NameField";
import { useAction } from "../hooks";
import { isOrganiser, nextCut, progressOf, useStage } from "./stage";

const race = strings("race");

/** `brief` is for the title's line while a round runs, where there is room for an icon. */
export function PauseButton({ event, brief }: { event: Tournament; brief?: boolean }) {
  const act = useAction();
  const status = entryOf(event)?.status;
  if (!status || status === "out" || event.phase !== "running") return null;
  const paused = status === "paused";
  const toggle = () => act(() => connection.requestNow("event_pause", { paused: !paused }));
  if (brief) return <Button icon="pause" label={t("pauseNext")} aria-pressed={paused} onClick={toggle} />;
  return (
    <Button primary={paused} icon={paused ? "play" : "pause"} onClick={toggle}>
      {t(paused ? "comeBack" : "pause")}
    </Button>
  );
}

function JoinButton({ event }: { event: Tournament }) {
  const act = useAction();
  const organising = isOrganiser(event, useStore(player));
  return (
    <Button primary={!organising} icon="race" onClick={() => act(() => joinEvent(event.event, false))}>
      {t("join")}
    </Button>
  );
}

function partText(event: Tournament, member: boolean): string | undefined {
  const status = member && entryOf(event)?.status;
  if (!status) return event.phase === "running" && mayJoin(event) ? t("joinLate") : t(`${event.format}Help`);
  if (status === "paused" || status === "out") return t(`you_${status}`);
  if (event.phase === "open") return t("you_in");
  return t(event.format === "arena" ? "you_pairing" : "you_next");
}

/** After a cut, a series takes nobody new. */
export const mayJoin = ({ cuts = [], round = 1, you }: Tournament): boolean =>
  you !== undefined || cuts.every(({ after }) => after >= round);

/** What comes next, and the player's part in it: the ways in, or their result and the way to pause. */
export function TakingPart({ event, member }: { event: Tournament; member: boolean }) {
  const me = useStore(player);
  const stage = useStage(event);
  const act = useAction();
  const playing = member && entryOf(event) !== undefined;
  const cut = nextCut(event);
  const mayStart = isOrganiser(event, me) && event.phase === "open";
  const start = () => connection.requestNow("event_start", { event: event.event });
  return (
    <section class="card stack event-next">
      <h2>{mayStart && event.starts_at === undefined ? t("awaitsYou") : stage}</h2>
      {playing && event.you?.rounds.length !== 0 && <p class="event-progress">{progressOf(event)}</p>}
      <p class="muted" role="status">
        {partText(event, member)} {cut && t("cut", { ...cut })}
      </p>
      {!me?.account && (playing ? event.phase === "open" : mayJoin(event)) && <NameField />}
      <div class="row">
        {mayStart && (
          <Button primary icon="play" onClick={() => act(start)}>
            {t("startNow")}
          </Button>
        )}
        {playing ? <PauseButton event={event} /> : mayJoin(event) && <JoinButton event={event} />}
        {!member && (
          <Button icon="eye" onClick={() => act(() => joinEvent(event.event, true))}>
            {race("watch")}
          </Button>
        )}
      </div>
    </section>
  );
}
