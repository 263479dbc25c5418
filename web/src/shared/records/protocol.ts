/** The records of docs/http-api.md. */
import type { Game, Player, Result, Size } from "../../net/protocol";

export interface BoardTerms extends Size, Pick<Game, "level"> {
  /** A file does not say. */
  no_guess?: boolean;
}

export interface Page<Item> {
  entries: Item[];
  more: boolean;
}

export interface Entry {
  rank: number;
  player: Player;
  game: string;
  time_ms: number;
  ended_at: number;
  /** Absent while a daily board is open. */
  bbbv?: number;
}

export interface Rating {
  rating: number;
  deviation: number;
  races: number;
}

export interface Tally {
  list: string;
  played: number;
  won: number;
  streak: number;
  best_streak: number;
  best_time_ms?: number;
  best_game?: string;
}

export interface Profile extends Partial<Rating> {
  player: Player;
  lists: Tally[];
}

/** What every stored game says of itself. */
export interface GameHeading extends BoardTerms {
  game: string;
  kind: Game["kind"];
  ended_at: number;
  day?: string;
  round?: string;
  rank?: number;
}

export interface History {
  games: (GameHeading & Result)[];
  more: boolean;
}
