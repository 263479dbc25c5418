import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { strings } from "../../../i18n/i18n";
import { useStore } from "../../../lib/store";
import type { EventMessage } from "../../../net/protocol";
import { connection, isBigScreen } from "../../../net/session";
import { errorText, notifyError } from "../../../shared/page/notices";
import { previewLinkTo } from "../../../shared/page/router";
import { eventSummary, eventText as t } from "../../../shared/records/events";
import { attended, joinEvent, type Tournament } from "../../../shared/room/event";
import { eventAddress, readRaceCode } from "../../../shared/room/invitation";
import { room } from "../../../shared/room/room";
import type { ViewProps } from "../../../shared/view";
import { QrCode } from "../Invite";
import { RacerName } from "../RacerName";
import { usePolled } from "../usePolled";
import { EventStandings } from "./EventStandings";
import { PODIUM_PLACES, Podium } from "./Podium";
import { ScreenRace } from "./ScreenRace";
import { useStage } from "./stage";
import { mayJoin } from "./TakingPart";
import "./screen.css";

const race = strings("race");
const ui = strings("ui");

const ROWS = 8;
const NAMES = 16;
const LONG_NAME = 20;
const TURN_EVERY_MS = 6000;
const KNOCK_EVERY_MS = 5000;

/** Counts the turns of a list that is too long to show at once. */
function useTurn(): number {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((turn) => turn + 1), TURN_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return turn;
}

/** The part of a list that has this turn. The last reaches back, so that it is as full as the others. */
function partOf<Item>(items: Item[], size: number, turn: number): Item[] {
  if (items.length <= size) return items;
  const start = Math.min((turn % Math.ceil(items.length / size)) * size, items.length - size);
  return items.slice(start, start + size);
}

function WayIn({ event }: { event: Tournament }) {
  const link = previewLinkTo(eventAddress(event.event));
  // A line may break before the event's part of it, and not within the code.
  const parts = link.replace(/^https?:\/\//, "").split(/(?=\/event\/)/);
  return (
    <section class="card screen-link">
      <QrCode text={link} />
      <div>
        <h2>{t(event.phase !== "finished" && mayJoin(event) ? "joinAt" : "resultsAt")}</h2>
        <p>
          {parts.map((part) => (
            <span key={part}>{part}</span>
          ))}
        </p>
      </div>
    </section>
  );
}

function Entrants({ event: { standings, players } }: { event: Tournament }) {
  const shown = partOf(standings, NAMES, useTurn());
  return (
    <section class="card screen-list">
      <h2>{t("playerCount", { count: players })}</h2>
      <ul class="screen-names">
        {shown.map(({ player }) => (
          <li key={player.id}>
            <RacerName racer={player} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Standings({ event, from = 0 }: { event: Tournament; from?: number }) {
  // The leaders stay in view, here or on the podium.
  const leaders = event.standings.slice(from, PODIUM_PLACES);
  const rows = [...leaders, ...partOf(event.standings.slice(PODIUM_PLACES), ROWS - leaders.length, useTurn())];
  return (
    <section class="card screen-list">
      <h2>{race("standings")}</h2>
      <EventStandings event={event} rows={rows} bare />
    </section>
  );
}

function Show({ event }: { event: Tournament }) {
  const { name, phase, rounds_played, standings } = event;
  const stage = useStage(event);
  const round = useStore(room);
  return (
    <div class={`screen ${phase}`}>
      <div class="screen-title">
        <h1 class={name.length > LONG_NAME ? "long" : undefined}>
          <bdi>{name}</bdi>
        </h1>
        <p role="timer">{stage}</p>
      </div>
      <div class="screen-main">
        {phase === "open" && <Entrants event={event} />}
        {phase === "running" && round && <ScreenRace key={round.race} room={round} />}
        {phase === "finished" && (rounds_played > 0 ? <Podium standings={standings} /> : <p>{t("nobodyPlayed")}</p>)}
        {(phase === "open" || (phase === "running" && !round)) && (
          <p class="screen-about">
            <b>{eventSummary(event)}</b> {t(`${event.format}Help`)}
          </p>
        )}
      </div>
      <div class="screen-side">
        {phase === "running" && <Standings event={event} />}
        {phase === "finished" && standings.length > PODIUM_PLACES && <Standings event={event} from={PODIUM_PLACES} />}
        <WayIn event={event} />
      </div>
    </div>
  );
}

/** Keeps the display from going to sleep, where the browser allows that. */
function useAwake(): void {
  useEffect(() => {
    const hold = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => document.removeEventListener("visibilitychange", hold);
  }, []);
}

function Screen({ code }: { code: string }) {
  const heard = useStore(attended);
  const online = useStore(connection.link) === "online";
  const isFinal = ({ phase }: EventMessage) => phase === "finished";
  const { value: fetched, error } = usePolled(heard ? undefined : `events/${encodeURIComponent(code)}`, isFinal);
  useAwake();

  // Nobody is there to try again, after a restart of the server or while it takes no more spectators.
  const outside = online && !heard && fetched !== undefined && !isFinal(fetched);
  useEffect(() => {
    if (!outside) return;
    const knock = () => joinEvent(code, true).catch(notifyError);
    const timer = setInterval(knock, KNOCK_EVERY_MS);
    knock();
    return () => clearInterval(timer);
  }, [outside]);

  const event = heard ?? fetched;
  if (event) return <Show event={event} />;
  return (
    <h1 class="screen">{error ? (error.code === "not_found" ? t("missing") : errorText(error)) : ui("loading")}</h1>
  );
}

/** An event for a projector or a stream. */
export function ScreenView({ params: { code = "" } }: ViewProps) {
  // Whether a tab is a guest of its own is settled when it loads, so the ways here and away both load it again.
  useLayoutEffect(() => {
    if (!isBigScreen) location.reload();
    return () => location.reload();
  }, [code]);
  return isBigScreen ? <Screen code={readRaceCode(code)} /> : null;
}
