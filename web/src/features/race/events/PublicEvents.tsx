import { useState } from "preact/hooks";
import { strings } from "../../../i18n/i18n";
import type { EventFacts, EventsBody, Level } from "../../../net/protocol";
import { eventSummary, eventText as t } from "../../../shared/records/events";
import { formatMoment, joined } from "../../../shared/records/labels";
import { eventAddress } from "../../../shared/room/invitation";
import { Button } from "../../../shared/ui/controls";
import { usePolled } from "../usePolled";
import { EventDialog } from "./EventDialog";
import "./events.css";

const race = strings("race");

function whenText({ phase, starts_at }: EventFacts): string {
  if (phase === "running") return race("phase_running");
  return starts_at === undefined ? t("awaitsOrganiser") : formatMoment(starts_at);
}

function Entry(facts: EventFacts) {
  const { event, name, phase, players } = facts;
  return (
    <li>
      <div id={`event-${event}`} class="race-who event-entry">
        <b>
          <bdi>{name}</bdi>
        </b>
        <small class="muted">
          {joined(whenText(facts), eventSummary(facts), t("playerCount", { count: players }))}
        </small>
      </div>
      <a
        class={phase === "running" ? "button primary" : "button"}
        href={`#${eventAddress(event)}`}
        aria-describedby={`event-${event}`}
      >
        {t("open")}
      </a>
    </li>
  );
}

/** The public events that are running or to come, and the way to make one. */
export function PublicEvents({ level }: { level: Level }) {
  const [page, setPage] = useState(1);
  const [creating, setCreating] = useState(false);
  const { value, error } = usePolled<EventsBody>(`events?page=${page}`);
  return (
    <section class="card stack">
      <div class="row race-spread">
        <h2>{t("events")}</h2>
        <Button icon="trophy" onClick={() => setCreating(true)}>
          {t("create")}
        </Button>
      </div>
      {value?.events.length ? (
        <ul class="race-list">
          {value.events.map((event) => (
            <Entry key={event.event} {...event} />
          ))}
        </ul>
      ) : (
        <p class="muted">{value ? t("noEvents") : race(error ? "listFailed" : "loading")}</p>
      )}
      {(value?.more || page > 1) && (
        <div class="row end">
          <Button onClick={() => setPage(value?.more ? page + 1 : 1)}>
            {value?.more ? t("moreEvents") : race("firstRaces")}
          </Button>
        </div>
      )}
      {creating && <EventDialog level={level} onClose={() => setCreating(false)} />}
    </section>
  );
}
