import { LANGUAGES, type Language } from "../../i18n/i18n";
import { remembered } from "../../lib/storage";
import { Store } from "../../lib/store";
import type { FirstClick, Grade, HintMode } from "../../net/protocol";

export const THEMES = ["light", "dark", "classic"] as const;
export type Theme = (typeof THEMES)[number];

export const UNRANKING_KEYS = ["ask", "allow", "ignore"] as const;
export type UnrankingKeys = (typeof UNRANKING_KEYS)[number];

export const GRADES = ["any", "easy", "medium", "hard"] as const;

const DEFAULTS = {
  theme: "auto" as Theme | "auto",
  language: "auto" as Language | "auto",
  /** 0 fits the board to the window. */
  cellSize: 0,
  liveClicks: false,
  questionMarks: false,
  leftChord: true,
  middleHint: true,
  /** Whether H, O, P and the middle button act in a game that they would unrank. */
  unrankingKeys: "ask" as UnrankingKeys,
  longPressMs: 300,
  recordPointer: true,
  muted: false,
  volume: 0.5,
  speech: false,
  firstClick: "opening" as FirstClick,
  noGuess: false,
  grade: "any" as Grade | "any",
  flagLimit: false,
  cascade: false,
  peek: false,
  hintMode: "hint" as HintMode,
  autoSpeed: 3,
};

export type Settings = typeof DEFAULTS;

const CHOICES: Partial<Record<string, readonly unknown[]>> = {
  theme: THEMES,
  language: LANGUAGES,
  unrankingKeys: UNRANKING_KEYS,
  firstClick: ["safe"],
  grade: GRADES,
  hintMode: ["assist", "auto"],
};

/** Keeps each stored value that this version understands. */
function accept(stored: unknown): Settings {
  const entries = Object.entries(DEFAULTS).map(([name, fallback]) => {
    const value = (stored as Record<string, unknown> | undefined)?.[name];
    return [name, typeof value === typeof fallback && (CHOICES[name]?.includes(value) ?? true) ? value : fallback];
  });
  return Object.fromEntries(entries);
}

export const settings = remembered("settings", accept);

/** The theme in use, with "auto" resolved. */
export const theme = new Store<Theme>("light");
