import type { Change, Point } from "../../net/protocol";

/** What a player sees of a board: one protocol symbol a cell, as character codes in row order. Never changed. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint8Array;
}

export function coveredGrid(width: number, height: number): Grid {
  return { width, height, cells: new Uint8Array(width * height).fill(".".charCodeAt(0)) };
}

export function gridFromRows(rows: readonly string[]): Grid {
  const runs = rows.map((row, y): Change => [0, y, row]);
  return withChanges(coveredGrid(rows[0]?.length ?? 0, rows.length), runs);
}

export function withChanges(grid: Grid, changes: readonly Change[]): Grid {
  if (changes.length === 0) return grid;
  const cells = grid.cells.slice();
  for (const [x, y, run] of changes) {
    for (let i = 0; i < run.length; i++) cells[y * grid.width + x + i] = run.charCodeAt(i);
  }
  return { ...grid, cells };
}

export const indexOf = (grid: Grid, { x, y }: Point): number => y * grid.width + x;
export const symbolAt = (grid: Grid, at: Point): string => String.fromCharCode(grid.cells[indexOf(grid, at)] ?? 0);
export const contains = (grid: Grid, { x, y }: Point): boolean => x >= 0 && y >= 0 && x < grid.width && y < grid.height;
export const samePoint = (a?: Point, b?: Point): boolean => a?.x === b?.x && a?.y === b?.y;

export const isOpen = (symbol: string): boolean => symbol >= "0" && symbol <= "8";
export const canReveal = (symbol: string): boolean => symbol === "." || symbol === "?";
export const isCovered = (symbol: string): boolean => canReveal(symbol) || symbol === "F";

/** In reading order. */
export function neighbours(grid: Grid, at: Point): Point[] {
  const block = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => ({ x: at.x + dx, y: at.y + dy })));
  return block.filter((point) => contains(grid, point) && !samePoint(point, at));
}

/** The cells that a chord is sure to open. A mine that was opened in a race counts as a flag. */
export function chordTargets(grid: Grid, at: Point): Point[] {
  const around = neighbours(grid, at);
  const flags = around.filter((point) => "FX".includes(symbolAt(grid, point))).length;
  return String(flags) === symbolAt(grid, at) ? around.filter((point) => canReveal(symbolAt(grid, point))) : [];
}
