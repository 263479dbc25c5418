import type { Point } from "../../net/protocol";
import type { PointerPath } from "../input/pointerPath";
import { countUntil } from "./timeline";

/** Across a longer gap between two points the pointer lay still, and moved only at its end. */
const LONGEST_GLIDE_MS = 60;

/** Where a recorded pointer was at any time, in the units of its path. */
export class PointerTrack {
  private readonly times: number[];

  constructor(private readonly path: PointerPath) {
    this.times = path.map(([ms]) => ms);
  }

  at(ms: number): Point | undefined {
    const passed = countUntil(this.times, ms);
    const [before, after] = [this.path[passed - 1], this.path[passed]];
    if (!before) return undefined;
    const [from, x, y] = before;
    if (!after) return { x, y };
    const share = Math.max(0, 1 - (after[0] - ms) / Math.min(after[0] - from, LONGEST_GLIDE_MS));
    return { x: x + share * (after[1] - x), y: y + share * (after[2] - y) };
  }

  between(fromMs: number, toMs: number): Point[] {
    const passed = this.path.slice(countUntil(this.times, fromMs), countUntil(this.times, toMs));
    return [this.at(fromMs) ?? [], passed.map(([, x, y]) => ({ x, y })), this.at(toMs) ?? []].flat();
  }
}
