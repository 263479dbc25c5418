import { stringsOf } from "../../i18n/i18n";
import type english from "../../i18n/progress/en.json";
import { useStore } from "../../lib/store";
import { useAnswer } from "../../net/api";
import { connection, player } from "../../net/session";

export const progressStrings = stringsOf<typeof english>("progress");
const themes = progressStrings("themes");

export const themeName = (theme: string): string => (themes.has(theme) ? themes(theme) : theme);
export const drillAddress = (theme: string): string => `#/learn/puzzles?theme=${encodeURIComponent(theme)}`;

/** What the player has learnt, asked again if they become another player. */
export const useProgress = () => useAnswer(useStore(player)?.id ?? "", () => connection.request("progress", {}));
