import { MAX_SIDE, type Size } from "../../net/protocol";
import { coveredGrid, type Grid, gridFromRows, isOpen } from "./grid";

/** What a player could see: numbers, flags and covered cells, and how many mines there are in all. */
export interface Position {
  readonly grid: Grid;
  readonly mines: number;
}

export function rowsOf({ width, height, cells }: Grid): string[] {
  return Array.from({ length: height }, (_, y) => String.fromCharCode(...cells.subarray(y * width, (y + 1) * width)));
}

/** What only the end of a game shows is covered again, but a mine that went off stays known. */
const letterFor = (symbol: string) => (isOpen(symbol) || symbol === "X" ? symbol : "F!".includes(symbol) ? "F" : "H");

function lines({ grid, mines }: Position): string[] {
  return [`${grid.width}x${grid.height}x${mines}`, ...rowsOf(grid).map((row) => row.replace(/./g, letterFor))];
}

/** The format has only a flag for a known mine. */
export const mineFile = (position: Position): string => `${lines(position).join("\n").replaceAll("X", "F")}\n`;

/** An address holds the lines of the `.mine` file, joined by hyphens, with `X` for a mine that went off. */
export const positionQuery = (position: Position): string => `position=${lines(position).join("-")}`;

export const analysisAddress = (position: Position): string => `/analysis?${positionQuery(position)}`;

export function readPosition(text: string): Position | undefined {
  const [heading = "", ...rows] = text.split("-");
  const [, width = 0, height = 0, mines = 0] = heading.match(/^(\d+)x(\d+)x(\d+)$/)?.map(Number) ?? [];
  const fits = rows.length === height && rows.every((row) => row.length === width && /^[0-8HFX]+$/.test(row));
  if (!fits || height < 1 || Math.max(width, height) > MAX_SIDE) return undefined;
  return { grid: gridFromRows(rows.map((row) => row.replaceAll("H", "."))), mines };
}

export const blankPosition = ({ width, height, mines }: Size): Position => ({
  grid: coveredGrid(width, height),
  mines,
});

/** Keeps what fits, from the top left. */
export function resized({ grid }: Position, { width, height, mines }: Size): Position {
  const old = rowsOf(grid);
  const rows = Array.from({ length: height }, (_, y) => (old[y] ?? "").slice(0, width).padEnd(width, "."));
  return { grid: gridFromRows(rows), mines };
}
