/**
 * What mouse buttons mean, as ranked Minesweeper programs agree: a flag on the right press, a reveal on the left
 * release, and a chord on the first release of the two.
 */

export type Button = "left" | "middle" | "right";
/** `wasted` is a right click that neither flagged nor chorded. It changes nothing, but counts as a click. */
export type MouseAction = "reveal" | "flag" | "chord" | "middle" | "wasted";

export interface Mouse {
  readonly left: boolean;
  readonly middle: boolean;
  readonly right: boolean;
  /** The held left button has already chorded, so its release does nothing. */
  readonly spent: boolean;
  /** The held right button has done nothing yet. */
  readonly idle: boolean;
  /** The left button went down with Shift, which stands in for the right button. */
  readonly shift: boolean;
}

export const RELEASED: Mouse = { left: false, middle: false, right: false, spent: false, idle: false, shift: false };

/** The next state, and what to do to the cell under the pointer. */
export type Step = readonly [Mouse, MouseAction?];

/** `onCovered` says that the pointer is on a cell which can take a flag. */
export function press(mouse: Mouse, button: Button, onCovered: boolean, shift = false): Step {
  if (button === "left") return [{ ...mouse, left: true, shift }];
  if (button === "middle") return [{ ...mouse, middle: true }];
  const next = { ...mouse, right: true };
  if (mouse.left || mouse.right) return [next];
  return onCovered ? [next, "flag"] : [{ ...next, idle: true }];
}

export function release(mouse: Mouse, button: Button): Step {
  if (!mouse[button]) return [mouse];
  if (button === "middle") return [{ ...mouse, middle: false }, "middle"];
  if (button === "right") {
    const next = { ...mouse, right: false, idle: false };
    if (mouse.left) return [{ ...next, spent: true }, "chord"];
    return mouse.idle ? [next, "wasted"] : [next];
  }
  const next = { ...mouse, left: false, spent: false, idle: false, shift: false };
  if (mouse.right || mouse.shift) return [next, "chord"];
  return mouse.spent ? [next] : [next, "reveal"];
}

/** The action that letting go would take, so that its cells can look pressed. */
export function pending(mouse: Mouse): MouseAction | undefined {
  return release(mouse, mouse.middle ? "middle" : "left")[1];
}
