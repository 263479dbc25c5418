/** The stored games and reviews of docs/http-api.md. */

import type { Change, Hint, Mark, Player, Point, Result } from "../../net/protocol";
import type { Outcome } from "../game/ResultCard";
import type { BoardTerms, GameHeading } from "../records/protocol";

export interface Move extends Point {
  t_ms: number;
  op: "reveal" | "flag" | "chord";
  mark?: Mark;
  changes: Change[];
  mines_left: number;
}

/** A game with all that it takes to play it back. */
export interface Recording extends BoardTerms {
  moves: Move[];
  result: Outcome;
}

export interface StoredGame extends Recording, GameHeading {
  player: Player;
  result: Result;
}

/** A cell, and why it is safe or the best guess. */
export type Proof = Pick<Hint, "kind" | "x" | "y" | "probability" | "because" | "given" | "text" | "phrase">;

export interface Verdict {
  verdict: "none" | "start" | "safe" | "forced_guess" | "needless_guess" | "unjudged";
  risk?: number;
  lowest_risk?: number;
  instead?: Proof;
  hit_mine?: boolean;
}

export interface Review {
  verdicts: Verdict[];
  loss?: "bad_luck" | "mistake" | "unjudged";
}

export interface Standing {
  game: string;
  rank: number;
  status: Result["status"];
  time_ms: number;
  player: Player;
}

declare module "../../net/protocol" {
  interface Requests {
    practice: [{ game: string; moves: number }, "game"];
  }
}
