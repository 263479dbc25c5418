import { clamp } from "../../lib/util";
import type { Requests } from "../../net/protocol";

export type PointerPath = Requests["trace"]["fields"]["points"];

export const UNITS_PER_CELL = 16;
const FARTHEST = 32767;
/** Thirty points a second, and the presses, keep an Expert game to about 6 KiB. */
const SAMPLE_EVERY_MS = 32;
/** Before a game starts, only what lies between its first click and the reply is of use. */
const MOST_BEFORE_START = 60;

/** Thins out the places that the pointer has been to, and puts them on a game's clock. */
export class PathSampler {
  private samples: { stamp: number; x: number; y: number }[] = [];
  private sampledAt = -Infinity;
  private lastTime = 0;

  isDue(stamp: number): boolean {
    return stamp - this.sampledAt >= SAMPLE_EVERY_MS;
  }

  /** The place is in cells, from the grid's corner. */
  add(stamp: number, column: number, row: number): void {
    const units = (cells: number) => clamp(Math.floor(cells * UNITS_PER_CELL), -FARTHEST, FARTHEST);
    this.sampledAt = stamp;
    this.samples.push({ stamp, x: units(column), y: units(row) });
  }

  forgetOld(): void {
    this.samples = this.samples.slice(-MOST_BEFORE_START);
  }

  /**
   * The points since the last call. The game's clock read 0 at the stamp `zero`, and stopped at `endMs`. The last
   * place before the start counts as the first, and the first after the end as the last.
   */
  take(zero: number, endMs = Infinity): PointerPath {
    const all = this.samples.splice(0);
    const timeOf = (index: number) => (all[index]?.stamp ?? NaN) - zero;
    return all.flatMap(({ x, y }, index) => {
      if (timeOf(index + 1) <= 0 || timeOf(index - 1) >= endMs) return [];
      this.lastTime = Math.max(this.lastTime, Math.min(Math.round(timeOf(index)), endMs));
      return [[this.lastTime, x, y]];
    });
  }
}
