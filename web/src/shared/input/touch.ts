/**
 * What fingers mean. A move is made only when a single finger lifts from where it landed, so a pan, a pinch or a
 * touch that the system takes away can never make one, however it began.
 */

export interface Finger {
  readonly clientX: number;
  readonly clientY: number;
}

export type Gesture =
  | { readonly kind: "none" }
  | { readonly kind: "press"; readonly at: Finger; readonly long: boolean }
  | { readonly kind: "pinch"; readonly span: number };

export const NO_GESTURE: Gesture = { kind: "none" };

/** How far a finger may wander, in CSS pixels, and still be pressing. */
const SLOP = 10;

export const distance = (a: Finger, b: Finger): number => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** `fingers` are all that are down. A finger that lands on a board still gliding is there to stop it. */
export function land([first, second]: readonly Finger[], gliding: boolean): Gesture {
  if (first && second) return { kind: "pinch", span: Math.max(1, distance(first, second)) };
  if (!first || gliding) return NO_GESTURE;
  return { kind: "press", at: { clientX: first.clientX, clientY: first.clientY }, long: false };
}

export function slide(gesture: Gesture, [first, second]: readonly Finger[]): Gesture {
  return gesture.kind === "press" && (!first || second || distance(first, gesture.at) > SLOP) ? NO_GESTURE : gesture;
}

/** The long-press delay has passed. */
export const hold = (gesture: Gesture): Gesture => (gesture.kind === "press" ? { ...gesture, long: true } : gesture);

export function lift(gesture: Gesture, remaining: readonly Finger[]): "tap" | "long" | undefined {
  if (gesture.kind !== "press" || remaining.length > 0) return undefined;
  return gesture.long ? "long" : "tap";
}
