/**
 * A reveal at the top left opens the first four columns:
 *
 *     0 0 0 1 . .
 *     0 0 0 1 * .
 *     0 0 0 1 . .
 *     0 0 0 1 . .
 *     0 0 0 1 * .
 */
export const SMALL = ["......", "....*.", "......", "......", "....*."];

/** Expert's size, with a mine in every other cell of every other row, so that no reveal floods. */
export const LATTICE = Array.from({ length: 16 }, (_, y) => (y % 2 ? ".*" : "..").repeat(15));
