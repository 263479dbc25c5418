import type { Finish } from "../../net/protocol";

const MOST_INTERVALS = 6;
const TICK_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600];
const LONGEST_TICK_SECONDS = 1200;

/** Round seconds from 0 to the first that reaches `longestMs`. */
export function timeTicks(longestMs: number): number[] {
  const seconds = Math.max(1, longestMs / 1000);
  const step = TICK_SECONDS.find((tick) => seconds <= tick * MOST_INTERVALS) ?? LONGEST_TICK_SECONDS;
  return Array.from({ length: Math.ceil(seconds / step) + 1 }, (_, index) => index * step);
}

/** An SVG path in a box of 100 by 100. It is made of steps, so that a freeze or a long think shows as a flat. */
export function tracePath(trace: Finish["trace"], endMs: number, spanMs: number): string {
  const x = (timeMs: number) => +((100 * timeMs) / spanMs).toFixed(2);
  const y = (progress: number) => +(100 - 100 * progress).toFixed(2);
  return `M0 100${trace.map(([timeMs, progress]) => `H${x(timeMs)}V${y(progress)}`).join("")}H${x(endMs)}`;
}
