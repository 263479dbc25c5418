import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { useApi } from "../../net/api";
import type { Participation, PlayerEventsBody } from "../../net/protocol";
import { eventSummary, eventText } from "../../shared/records/events";
import { formatMoment, joined } from "../../shared/records/labels";
import { Pager } from "../../shared/records/Pager";
import { type Column, Table } from "../../shared/records/tables";
import { eventAddress } from "../../shared/room/invitation";
import { Loaded } from "../../shared/ui/Loaded";

const race = strings("race");

const columns = (): Column<Participation>[] => [
  {
    label: race("event"),
    class: "name",
    cell: (event) => (
      <div class="past-game">
        <span>
          <a href={`#${eventAddress(event.event)}`}>
            <bdi>{event.name}</bdi>
          </a>
          <small class="muted">
            {joined(eventSummary(event), event.starts_at !== undefined && formatMoment(event.starts_at))}
          </small>
        </span>
      </div>
    ),
  },
  { label: race("place"), class: "figure", cell: ({ rank, players }) => (rank ? `${rank}/${players}` : "–") },
  { label: race("roundPoints"), class: "figure", cell: ({ points }) => points },
];

/** The events that a player has played in. Most have none, and then it takes no room. */
export function PlayerEvents({ id }: { id: string }) {
  const [page, turnTo] = useState(1);
  const answer = useApi<PlayerEventsBody>(`players/${id}/events?page=${page}`);
  if (page === 1 && !answer.error && !answer.value?.events.length) return null;
  return (
    <section class="card listing-card">
      <h2>{eventText("events")}</h2>
      <Loaded answer={answer}>{({ events }) => <Table rows={events} columns={columns()} />}</Loaded>
      <Pager choices={{ page, turnTo }} more={answer.value?.more} />
    </section>
  );
}
