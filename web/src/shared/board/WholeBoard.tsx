import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../../lib/util";
import type { Point } from "../../net/protocol";
import { Board, type BoardProps, scrollToCell } from "./Board";
import { indexOf } from "./grid";

interface Props extends Pick<BoardProps, "grid" | "highlights" | "owners" | "overlay"> {
  label: string;
  /** The room that there is, in CSS pixels. */
  width: number;
  height: number;
  /** Gets the cursor, and is kept in view. */
  follow?: Point;
}

/** A cabinet's padding and border on a stage, on both sides. */
export const CABINET_FRAME = 14;
/** Beyond this many columns, a view takes more of the window. */
export const BROAD_FROM = 18;
const SMALLEST_CELL = 10;
const LARGEST_CELL = 44;

/** A board to watch. Nobody has to hit its cells, so they shrink until all of it shows, while they can be read. */
export function WholeBoard({ width, height, follow, ...props }: Props) {
  const { grid } = props;
  const boardRef = useRef<HTMLDivElement>(null);
  const cellSize = clamp(Math.min(width / grid.width, height / grid.height), SMALLEST_CELL, LARGEST_CELL);
  useLayoutEffect(() => follow && scrollToCell(boardRef.current as HTMLElement, grid, follow), [follow]);
  return (
    <Board
      {...props}
      boardRef={boardRef}
      cellSize={cellSize}
      cursor={follow && indexOf(grid, follow)}
      attributes={{ style: { maxHeight: Math.ceil(height) } }}
    />
  );
}
