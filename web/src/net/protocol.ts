/** The messages of docs/protocol.md. A feature adds its own to `Requests` and `Messages` with `declare module`. */

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
}

export const LEVELS = {
  beginner: { width: 9, height: 9, mines: 10 },
  beginner8: { width: 8, height: 8, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
} as const satisfies Record<string, Size>;
export const MAX_SIDE = 255;
export const MAX_SEED_LENGTH = 64;
export const MAX_NAME_LENGTH = 24;

export type Level = keyof typeof LEVELS;
export type FirstClick = "opening" | "safe";
export type Status = "ready" | "playing" | "paused" | "won" | "lost";
export type Mark = "flag" | "question" | "none";
export type Pair = readonly [x: number, y: number];
export type Change = readonly [x: number, y: number, run: string];

export const isLevel = (name: unknown): name is Level => typeof name === "string" && Object.hasOwn(LEVELS, name);
export const isOver = (status: Status): boolean => status === "won" || status === "lost";

export interface Player {
  id: string;
  name: string;
  account: boolean;
  bot: boolean;
}

export interface NewGame extends Partial<Size> {
  level?: Level;
  first_click?: FirstClick;
  no_guess?: boolean;
  /** Always text: a JavaScript number would lose the last digits of a large seed. */
  seed?: string;
  code?: string;
  layout?: string[];
  flag_limit?: boolean;
  cascade?: boolean;
}

/** The figures that would give the board away are absent while its race or daily is open. */
export interface Result {
  status: "won" | "lost";
  time_ms: number;
  clicks: number;
  ranked: boolean;
  unranked?: string;
  saved?: boolean;
  bbbv?: number;
  solved_bbbv?: number;
  openings?: number;
  islands?: number;
  code?: string;
  layout?: string[];
}

export interface Timer {
  status: Status;
  elapsed_ms: number;
}

export interface Update extends Timer {
  changes: Change[];
  mines_left: number;
  result?: Result;
}

export interface Game extends Size, Omit<Update, "changes"> {
  game: string;
  rows: string[];
  start?: Point;
  level: Level | "custom";
  kind: "solo" | "race" | "daily" | "practice";
  first_click: FirstClick;
  no_guess: boolean;
  flag_limit: boolean;
  cascade: boolean;
  rankable: boolean;
}

export type HintMode = "hint" | "assist" | "auto";

export interface Hint extends Update, Point {
  kind: "safe" | "mine" | "guess";
  probability: number;
  exact: boolean;
  because: Pair[];
  given: Pair[];
  wrong_flags: Pair[];
  safe?: Pair[];
  text: string;
  phrase: { key: string; [figure: string]: string | number };
}

export interface Analysis {
  exact: boolean;
  probabilities: (number | null)[];
}

export interface Welcome {
  version: string;
  player: Player;
  token: string;
  game?: Game;
}

export interface Refusal {
  code: string;
  message: string;
  retry_ms?: number;
  url?: string;
}

/** What the server sends, by `type`. */
export interface Messages {
  welcome: Welcome;
  player: { player: Player };
  game: Game;
  update: Update;
  timer: Timer;
  hint: Hint;
  analysis: Analysis;
  peek: { mine: boolean };
  pong: object;
  replaced: object;
  error: Refusal;
}

/** What the page may ask, by `op`: its fields, and the `type` of its reply. */
export interface Requests {
  ping: [object, "pong"];
  rename: [{ name: string }, "player"];
  new_game: [NewGame, "game"];
  state: [object, "game"];
  reveal: [Point, "update"];
  flag: [Point & { mark?: Mark }, "update"];
  chord: [Point, "update"];
  timer: [{ action: "pause" | "resume" }, "timer"];
  peek: [Point, "peek"];
  hint: [{ mode: HintMode }, "hint"];
  probabilities: [object, "analysis"];
}
