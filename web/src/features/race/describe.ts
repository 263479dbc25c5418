import { strings } from "../../i18n/i18n";
import type { Settings as RaceSettings } from "../../net/protocol";
import { durationText } from "../../shared/room/duration";
import { finishersOf } from "../../shared/room/racers";
import type { Room } from "../../shared/room/room";
import { togetherText } from "./words";

const setting = strings("settings");
const solo = strings("solo");
const ui = strings("ui");
const t = strings("race");

export const clockText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** Only a cleared board reads 100. */
export const percentOf = (progress: number): number => Math.floor(progress * 100 + 1e-6);

export const boardText = (settings: RaceSettings): string =>
  settings.level === "custom" ? solo("size", { ...settings }) : ui(settings.level);

export function mineRuleText({ on_mine, penalty_ms, lives }: RaceSettings): string {
  if (lives !== undefined) return togetherText("livesCount", { count: lives });
  if (on_mine === "eliminate") return t("eliminate");
  return penalty_ms > 0 ? t("freezeOf", { time: durationText(penalty_ms) }) : t("noPenalty");
}

export const summaryOf = (settings: RaceSettings): string =>
  [
    settings.mode === "coop" && togetherText("together"),
    boardText(settings),
    settings.no_guess && setting("noGuess"),
    mineRuleText(settings),
  ]
    .filter(Boolean)
    .join(" · ");

/** How the round ended for this player. */
export function outcomeOf(room: Room): string {
  if (room.shares) return togetherText(room.players[0]?.status === "finished" ? "won" : "lost");
  if (room.called_off) return t("calledOff");
  const standings = finishersOf(room);
  const own = standings.find(({ id }) => id === room.own?.id);
  if (!own) return t("raceOver");
  return own.rank === 1 && own.status === "finished" ? t("youWon") : t("youPlaced", { ...own, of: standings.length });
}
