/** Whose cells are whose in a co-op game. A player's colour is their number in the game, from 0. */
import type { Change, Game } from "../../net/protocol";
import { coveredGrid, type Grid, withChanges } from "./grid";

/** An owners' grid has nobody's cells as a covered board has them, and the colours just after. */
const NOBODY = ".".charCodeAt(0);
const symbolOf = (colour: number) => String.fromCharCode(NOBODY + 1 + colour);

/** Steps of the golden angle keep any few players' hues far apart. White letters can be read on all. */
export const paintOf = (colour: number): string => `hsl(${(215 + colour * 137.5) % 360} 75% 29%)`;

/** A to Z, then AA: for those who cannot tell the colours apart, and never mistaken for a cell's number. */
export const letterOf = (colour: number): string =>
  (colour >= 26 ? letterOf(Math.floor(colour / 26) - 1) : "") + String.fromCharCode(65 + (colour % 26));

export function ownerAt(owners: Grid | undefined, index: number): number | undefined {
  const code = owners?.cells[index] ?? NOBODY;
  return code === NOBODY ? undefined : code - NOBODY - 1;
}

export const ownersOf = ({ width, height, owners }: Game): Grid | undefined =>
  owners &&
  withChanges(
    coveredGrid(width, height),
    owners.map(([x, y, colour]) => [x, y, symbolOf(colour)]),
  );

/** Changes to an owners' grid: those cells become the player's whose new symbol is among `owned`. */
export const claims = (changes: readonly Change[], colour: number, owned: string): Change[] =>
  changes.map(([x, y, run]) => [
    x,
    y,
    run.replace(/./g, (symbol) => (owned.includes(symbol) ? symbolOf(colour) : ".")),
  ]);
