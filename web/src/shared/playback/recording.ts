import type { Dimensions, Effect, GameBody, Move, Result } from "../../net/protocol";

/** A move as the server gives it when asked for `changes`. */
export type PlayedMove = Move & Effect;

/** A game with all that it takes to play it back. */
export interface Recording extends Dimensions {
  moves: PlayedMove[];
  result: Result;
  shares?: GameBody["shares"];
  pointer?: GameBody["pointer"];
}

export type StoredGame = Omit<GameBody, "moves"> & Recording;
