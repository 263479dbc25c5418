import type { RefObject } from "preact";
import type { Point } from "../../net/protocol";
import type { ScreenPoint } from "./Board";
import type { Grid } from "./grid";

/** What the player did to a cell, whichever device did it. `middle` is the middle button away from a number. */
export type Action = "reveal" | "flag" | "chord" | "middle" | "peek";

/** What the mouse, touch and keyboard hooks of a playable board share. */
export interface Controls {
  readonly boardRef: RefObject<HTMLDivElement>;
  readonly grid: Grid;
  cellAt(point: ScreenPoint): Point | undefined;
  /** Open, or about to be by a move that the server has not answered yet. */
  isOpen(at: Point): boolean;
  act(action: Action, at: Point): void;
}

/** A move that is held down and not yet made. */
export interface Held {
  readonly at: Point;
  readonly chord: boolean;
}
