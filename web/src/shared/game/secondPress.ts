/** A double tap on a button that vanishes at its first half, such as Resume, must not play what lay under it. */
import { distance } from "../input/touch";

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 24;

let last: { click: MouseEvent; control: Element } | undefined;

function noteClick(click: MouseEvent): void {
  const control = (click.target as Element).closest("button, a, dialog");
  // A key makes a click too, with no `detail`.
  if (control && click.detail > 0 && !isSecondPress(click)) last = { click, control };
}
addEventListener("click", noteClick, { capture: true });

function isSecondPress(event: MouseEvent | TouchEvent): boolean {
  const at = event instanceof MouseEvent ? event : event.changedTouches[0];
  if (!last || !at || last.control.isConnected) return false;
  return event.timeStamp - last.click.timeStamp < DOUBLE_TAP_MS && distance(at, last.click) < DOUBLE_TAP_PIXELS;
}

function stop(event: MouseEvent | TouchEvent): void {
  if (isSecondPress(event)) event.stopPropagation();
}

/** Attributes for an element whose insides must not hear such a press. */
export const ignoringSecondPress = { onMouseDownCapture: stop, onTouchStartCapture: stop, onClickCapture: stop };
