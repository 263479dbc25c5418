import type { Point } from "../../net/protocol";

const FAR = 255;
const STEPS: readonly [keys: string[], dx: number, dy: number][] = [
  [["arrowleft", "a", "h"], -1, 0],
  [["arrowright", "d", "l"], 1, 0],
  [["arrowup", "w", "k"], 0, -1],
  [["arrowdown", "s", "j"], 0, 1],
  [["home"], -FAR, 0],
  [["end"], FAR, 0],
  [["pageup"], 0, -FAR],
  [["pagedown"], 0, FAR],
];

/**
 * How far a key moves the cursor; Shift makes a stride of five. H is both "left" and "hint": it moves only while
 * the cursor is in use, and never with Shift.
 */
export function cursorStep(key: string, shift: boolean, cursorInUse: boolean): Point | undefined {
  if (key === "h" && (shift || !cursorInUse)) return undefined;
  const step = STEPS.find(([keys]) => keys.includes(key));
  const stride = shift ? 5 : 1;
  return step && { x: step[1] * stride, y: step[2] * stride };
}
