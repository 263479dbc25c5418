import { strings } from "../../../i18n/i18n";
import type { EventStanding } from "../../../net/protocol";
import { eventText } from "../../../shared/records/events";
import { RacerName } from "../RacerName";

const race = strings("race");

export const PODIUM_PLACES = 3;

export function Podium({ standings }: { standings: EventStanding[] }) {
  return (
    <ol class="podium" aria-label={eventText("podium")}>
      {standings.slice(0, PODIUM_PLACES).map(({ rank, player, points }) => (
        <li key={rank}>
          <RacerName racer={player} />
          <span class="muted">{race("points", { count: points })}</span>
          <b class="podium-step">{rank}</b>
        </li>
      ))}
    </ol>
  );
}
