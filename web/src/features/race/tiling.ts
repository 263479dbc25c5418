import type { Size } from "../../net/protocol";

/** In CSS pixels. A tile's frame is what it has around its board: across, and with the caption, down. */
export interface Space {
  width: number;
  height: number;
  gap: number;
  frameWidth: number;
  frameHeight: number;
}

const LARGEST_CELL = 44;
/** As in wall.css. */
const GAP = 8;
const FRAME = 14;

export function tileSpace(width: number, height: number, caption: number): Space {
  return { width, height, gap: GAP, frameWidth: FRAME, frameHeight: FRAME + caption };
}

/** The largest cell with which a board fits a tile, when the space is cut into so many columns and rows. */
export function cellFor(board: Omit<Size, "mines">, space: Space, columns: number, rows: number): number {
  const share = (length: number, parts: number) => (length + space.gap) / parts - space.gap;
  const across = (share(space.width, columns) - space.frameWidth) / board.width;
  const down = (share(space.height, rows) - space.frameHeight) / board.height;
  return Math.min(across, down, LARGEST_CELL);
}

/** The number of columns in which `count` boards are largest, and of those the one with the fewest rows. */
export function bestColumns(count: number, board: Omit<Size, "mines">, space: Space): number {
  const cell = (columns: number) => cellFor(board, space, columns, Math.ceil(count / columns));
  let best = 1;
  for (let columns = 2; columns <= count; columns++) if (cell(columns) >= cell(best)) best = columns;
  return best;
}
