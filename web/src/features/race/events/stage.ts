import { strings } from "../../../i18n/i18n";
import type { Cut, EventMessage, Player } from "../../../net/protocol";
import { eventText as t } from "../../../shared/records/events";
import { formatMoment } from "../../../shared/records/labels";
import type { Tournament } from "../../../shared/room/event";
import { clockText } from "../describe";
import { useSecondsUntil } from "../hooks";

const race = strings("race");

const HOUR_S = 3600;

/** Where an event stands, or what comes next and when. The component is redrawn as its clock runs. */
export function useStage(event: Tournament): string {
  const { phase, format, starts_at, starts_in_ms, next_round_in_ms, ends_in_ms, heardAt, round, rounds } = event;
  const seconds = useSecondsUntil(heardAt + (starts_in_ms ?? next_round_in_ms ?? ends_in_ms ?? 0));
  const time = clockText(seconds);
  if (phase === "finished") return t("finished");
  if (phase === "open") {
    if (starts_at === undefined) return t("awaitsOrganiser");
    return seconds < HOUR_S ? t("startsIn", { time }) : t("startsOn", { moment: formatMoment(starts_at) });
  }
  if (format === "arena") return seconds > 0 ? race("timeLeft", { time }) : t("lastRaces");
  if (next_round_in_ms === 0) return t("awaitsPlayers");
  return t(seconds > 0 ? "roundIn" : "roundOf", { round, rounds, time });
}

/** An event that the server holds has none, and a page that is not connected yet has no player. */
export const isOrganiser = ({ organiser }: EventMessage, who: Player | undefined): boolean =>
  who !== undefined && who.id === organiser;

/** The cut that a running series is heading for. */
export const nextCut = ({ cuts, round }: EventMessage): Cut | undefined =>
  round === undefined ? undefined : cuts?.find(({ after }) => after >= round);

/** From this many wins in a row, an arena's win is worth double. */
export const STREAK = 2;

/** What the player's last round gave them, and where that leaves them. */
export function progressOf({ you, format, players }: EventMessage): string | undefined {
  const last = you?.rounds.at(-1);
  if (!you || !last) return undefined;
  const won = last.rank === 1 && last.cleared;
  const result = t(won ? "lastWon" : format === "arena" ? "lastLost" : "lastPlaced", { ...last });
  const streak = format === "arena" && you.streak >= STREAK ? ` ${t("streak")}` : "";
  return `${result} ${t("yourPlace", { ...you, players })}${streak}`;
}
