import { strings } from "../../../i18n/i18n";
import { useStore } from "../../../lib/store";
import type { EventMessage, EventStanding, RoundResult } from "../../../net/protocol";
import { player } from "../../../net/session";
import { eventText as t } from "../../../shared/records/events";
import { Icon } from "../../../shared/ui/Icon";
import { RacerName } from "../RacerName";
import { RemoveButton } from "../RemoveButton";
import { isOrganiser, nextCut, STREAK } from "./stage";

const race = strings("race");

function noteOn({ status, cut_after }: EventStanding): string | undefined {
  const key = `status_${status}`;
  if (cut_after !== undefined) return t("outAfter", { round: cut_after });
  return t.has(key) ? t(key) : undefined;
}

/** A round's points, which lead to its replay. */
function RoundLink(result: RoundResult) {
  const label = t("roundReplay", { ...result });
  const won = result.rank === 1 && result.cleared;
  return (
    <a class={won ? "won" : undefined} href={`#/round/${result.round}`} aria-label={label} title={label}>
      {result.points}
    </a>
  );
}

interface Props {
  event: EventMessage;
  rows: EventStanding[];
  /** Only places, names and points, for a screen that nobody touches. */
  bare?: boolean;
}

export function EventStandings({ event, rows, bare }: Props) {
  const self = useStore(player);
  const me = self?.id;
  const { phase, format } = event;
  const removing = !bare && phase !== "finished" && isOrganiser(event, self);
  const cut = event.rounds_played > 0 ? nextCut(event) : undefined;
  const begun = phase !== "open";
  const classesOf = ({ player, rank, cut_after }: EventStanding) =>
    [player.id === me && "own", rank === cut?.keep && "last-safe", cut_after && "out"].filter(Boolean).join(" ");
  return (
    <table class="table event-standings" aria-label={race("standings")}>
      <thead class={begun ? undefined : "sr-only"}>
        <tr>
          {begun && <th>{race("place")}</th>}
          <th>{race("player")}</th>
          {begun && <th class="points">{race("roundPoints")}</th>}
          {removing && <td />}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.player.id} class={classesOf(row)}>
            {begun && <td class="place">{row.rank}</td>}
            <th scope="row">
              <div class="entrant">
                <RacerName racer={row.player} linked={!bare && row.played > 0} />
                {phase === "running" && format === "arena" && row.streak >= STREAK && (
                  <span class="streak" role="img" aria-label={t("onStreak")} title={t("onStreak")}>
                    <Icon name="flame" />
                  </span>
                )}
              </div>
              {!bare && (row.rounds.length > 0 || noteOn(row)) && (
                <div class="round-links">
                  {row.rounds.map((result) => (
                    <RoundLink key={result.round} {...result} />
                  ))}
                  <span class="muted">{noteOn(row)}</span>
                </div>
              )}
            </th>
            {/* Points from before a cut would look out of order, with no note to explain them. */}
            {begun && <td class="points">{bare && row.cut_after ? "–" : row.points}</td>}
            {removing && (
              <td>
                {row.player.id !== me && row.status !== "left" && <RemoveButton who={row.player} event={event.event} />}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
