import { strings } from "../../../i18n/i18n";
import { useStore } from "../../../lib/store";
import type { EventMessage } from "../../../net/protocol";
import { player } from "../../../net/session";
import { eventText as t } from "../../../shared/records/events";
import { Pager } from "../../../shared/records/Pager";
import type { Choices } from "../../../shared/records/query";
import type { Room } from "../../../shared/room/room";
import { ApiDownload } from "../../../shared/ui/ApiDownload";
import { Icon } from "../../../shared/ui/Icon";
import { RoundStandings } from "../Results";
import { RuleFacts } from "../RuleFacts";
import { EventStandings } from "./EventStandings";
import { ScreenLink } from "./Organising";
import { Podium } from "./Podium";

const race = strings("race");

/** `page` has the rows to show. The player's own follows them if it lies further down. */
export function StandingsCard({ event, page, choices }: { event: EventMessage; page: EventMessage; choices: Choices }) {
  const { standings, more } = page;
  const { you, players, phase } = event;
  const below =
    you &&
    more &&
    !standings.some(({ player }) => player.id === you.player.id) &&
    you.rank > (standings.at(-1)?.rank ?? 0);
  return (
    <section class="card stack event-table">
      <div class="row race-spread">
        <h2>{race(phase === "open" ? "players" : "standings")}</h2>
        <span class="muted">{t("playerCount", { count: players })}</span>
      </div>
      {standings.length > 0 && <EventStandings event={event} rows={below ? [...standings, you] : standings} />}
      {players === 0 && phase !== "finished" && <p class="muted">{t("nobody")}</p>}
      <Pager choices={choices} more={more} />
    </section>
  );
}

export function LastRound({ room }: { room: Room }) {
  return (
    <section class="card stack race-results">
      <h2>{t("lastRound")}</h2>
      <RoundStandings room={room} />
    </section>
  );
}

export function EventRules({ event: { format, cuts = [], settings } }: { event: EventMessage }) {
  return (
    <section class="card stack">
      <h2>{race("rules")}</h2>
      <p>{t(`${format}Help`)}</p>
      {cuts.length > 0 && (
        <p>
          {cuts.map((cut) => t("cut", { ...cut })).join(" ")} <span class="muted">{t("cutsHelp")}</span>
        </p>
      )}
      <RuleFacts settings={settings} />
      <p class="muted">{t("ties")}</p>
    </section>
  );
}

/** A series' rounds, as far as these standings know of them. */
function roundsOf({ standings }: EventMessage): [number: number, id: string][] {
  const ids = new Map(standings.flatMap(({ rounds }) => rounds.map(({ number, round }) => [number, round] as const)));
  return [...ids].sort(([a], [b]) => a - b);
}

export function Outcome({ event, first }: { event: EventMessage; first: boolean }) {
  const me = useStore(player)?.id;
  const you = event.you ?? event.standings.find(({ player }) => player.id === me);
  if (event.rounds_played === 0) return <p class="card">{t("nobodyPlayed")}</p>;
  if (!first) return null;
  return (
    <section class="card stack event-outcome">
      <Podium standings={event.standings} />
      {you && <p class="event-progress">{t("yourPlace", { ...you, players: event.players })}</p>}
    </section>
  );
}

/** What an event leaves behind. */
export function Keepsakes({ event }: { event: EventMessage }) {
  return (
    <section class="card stack">
      <h2>{t("results")}</h2>
      {event.format === "series" && (
        <nav class="row" aria-label={t("replays")}>
          {roundsOf(event).map(([number, id]) => (
            <a key={id} class="button" href={`#/round/${id}`}>
              <Icon name="play" />
              {t("roundNumber", { number })}
            </a>
          ))}
        </nav>
      )}
      <div class="row">
        <ApiDownload path={`events/${event.event}?format=csv`} name={`${event.event}.csv`}>
          <Icon name="download" />
          {t("csv")}
        </ApiDownload>
        <ScreenLink event={event.event} />
      </div>
    </section>
  );
}
