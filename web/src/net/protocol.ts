/** The generated types of the protocol, shorter names for the commonest, and the limits that forms need. */
import type { Dimensions, Effect, GameKind, Level, Message, Requests, Status } from "./protocol.gen";

export type * from "./protocol.gen";
export type {
  AnalysisMessage as Analysis,
  GameMessage as Game,
  HelpMode as HintMode,
  HintMessage as Hint,
  Identity as Player,
  RaceMessage as Race,
} from "./protocol.gen";

/** What the server sends, by `type`. */
export type Messages = { [Sent in Message as Sent["type"]]: Sent };

export type Size = Omit<Dimensions, "level">;
export type Pair = readonly [x: number, y: number];
export type Change = Effect["changes"][number];
export type NewGame = Requests["new_game"]["fields"];
export type Update = Messages["update" | "hint"];
export type Timer = Pick<Messages["timer"], "status" | "elapsed_ms">;

export const LEVELS = {
  beginner: { width: 9, height: 9, mines: 10 },
  beginner8: { width: 8, height: 8, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
} as const satisfies Record<Level, Size>;
export const MAX_SIDE = 255;
export const MAX_SEED_LENGTH = 64;
export const MAX_NAME_LENGTH = 24;
export const MAX_REASON_LENGTH = 500;

export const isLevel = (name: unknown): name is Level => typeof name === "string" && Object.hasOwn(LEVELS, name);
/** Whether a room deals such a game, and shows it. */
export const isRoomGame = (kind: GameKind): boolean => kind === "race" || kind === "coop";
export const isOver = (status: Status): boolean => status === "won" || status === "lost";
