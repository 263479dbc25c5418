import { strings } from "../../i18n/i18n";
import { formatSeconds } from "../../lib/format";
import type { Result, WinStanding } from "../../net/protocol";

const t = strings("game");

/** The server counts no further. */
const LAST_COUNTED = 100000;

/** How a ranked win compares with the player's own best, unless it was on a daily board. */
export function againstOwnBest({ standing, time_ms }: Result): string | undefined {
  const previous = standing?.previous_ms;
  if (!standing?.personal_best)
    return previous === undefined ? undefined : t("yourBest", { seconds: formatSeconds(previous) });
  return previous === undefined
    ? t("personalBest")
    : t("personalBestBy", { seconds: formatSeconds(previous - time_ms) });
}

export function ranksText({ rank }: WinStanding): string {
  const places = Object.entries(rank).map(([period, place]) => [
    period,
    place > LAST_COUNTED ? `${LAST_COUNTED}+` : place,
  ]);
  return t(rank.all ? "ranks" : "dailyRank", Object.fromEntries(places));
}

/** The time that a lost game was heading for. The first click takes none, and a retry has no pace of its own. */
export function paceText({ status, time_ms, bbbv = 0, solved_bbbv = 0, played_bbbv }: Result): string | undefined {
  if (status !== "lost" || solved_bbbv < 2 || time_ms === 0 || played_bbbv !== undefined) return undefined;
  return t("pace", { seconds: formatSeconds((time_ms * bbbv) / solved_bbbv, 1) });
}
