import { locale, strings } from "../../i18n/i18n";
import { type Dimensions, isLevel, type Occasion } from "../../net/protocol";

const ui = strings("ui");
const t = strings("records");

export const joined = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" · ");

export const formatMoment = (ms: number): string =>
  new Date(ms).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });

/** A day such as `2026-12-25`, which is the same day in every time zone. */
export const formatDay = (day: string): string =>
  new Date(day).toLocaleDateString(locale(), { dateStyle: "long", timeZone: "UTC" });

export function boardName({ level, width, height, mines, no_guess }: Dimensions & { no_guess?: boolean }): string {
  return joined(isLevel(level) ? ui(level) : t("size", { width, height, mines }), no_guess && t("no_guess"));
}

export function gameName(game: Occasion): string {
  if (game.kind === "daily") return t("daily");
  return joined(game.kind !== "solo" && t(game.kind), boardName(game));
}

/** A list is named like `expert/no_guess/bots`. */
export function listName(list: string): string {
  const parts = list.split("/").filter((part) => part !== "classic");
  return joined(...parts.map((part) => (isLevel(part) ? ui(part) : t.has(part) ? t(part) : part)));
}

/** A provisional one has a question mark, as in chess. */
export const formatRating = ({ rating, provisional }: { rating: number; provisional?: boolean }): string =>
  `${rating}${provisional ? "?" : ""}`;
