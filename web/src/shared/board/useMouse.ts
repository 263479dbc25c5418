import { useRef, useState } from "preact/hooks";
import { useWindowEvent } from "../../lib/hooks";
import type { Point } from "../../net/protocol";
import { type Button, type MouseAction, pending, press, RELEASED, release, type Step } from "../input/mouse";
import { settings } from "../page/settings";
import { hitsCells } from "./Board";
import type { Action, Controls, Held } from "./controls";
import { isCovered, samePoint, symbolAt } from "./grid";

const BUTTONS: readonly Button[] = ["left", "middle", "right"];
const IS_MAC = /Mac/.test(navigator.userAgent);

/** Feeds the mouse rules from the DOM. Releases and motion are heard on the window, to follow a drag off the board. */
export function useMouse(
  { boardRef, grid, cellAt, isOpen, act }: Controls,
  onHover: (at: Point | undefined, byScrolling: boolean) => void,
) {
  const mouse = useRef(RELEASED);
  const hovered = useRef<Point>();
  const lastMotion = useRef<MouseEvent>();
  const rightPressAt = useRef<Point>();
  /** Control-click is a Mac's right click, and Control may be let go before the button. */
  const leftActsAs = useRef<Button>("left");
  const [held, setHeld] = useState<Held>();

  function meaning(action: Exclude<MouseAction, "wasted">, at: Point): Action {
    const chords = action === "middle" || (action === "reveal" && settings.value.leftChord);
    return chords && isOpen(at) ? "chord" : action;
  }

  function advance([next, action]: Step, at: Point | undefined): void {
    mouse.current = next;
    const upcoming = pending(next);
    setHeld(at && upcoming && upcoming !== "wasted" ? { at, chord: meaning(upcoming, at) === "chord" } : undefined);
    if (action === "wasted") {
      const pressedAt = rightPressAt.current;
      if (pressedAt && isOpen(pressedAt)) act("flag", pressedAt);
    } else if (action && at) {
      act(meaning(action, at), at);
    }
  }

  const buttonOf = (event: MouseEvent) => (event.button === 0 ? leftActsAs.current : BUTTONS[event.button]);
  const anyHeld = () => BUTTONS.some((button) => mouse.current[button]);
  const cellUnder = (event: MouseEvent) =>
    anyHeld() || (boardRef.current && hitsCells(boardRef.current, event)) ? cellAt(event) : undefined;
  const cancel = () => advance([RELEASED], undefined);

  useWindowEvent("mousedown", (event) => {
    const at = cellUnder(event);
    if (!at && !anyHeld()) return;
    // No text selection, and no autoscroll from the middle button.
    event.preventDefault();
    boardRef.current?.focus({ preventScroll: true });
    if (event.button === 0) leftActsAs.current = IS_MAC && event.ctrlKey ? "right" : "left";
    const button = buttonOf(event);
    if (!button) return;
    if (at && button === "left" && event.altKey && settings.value.peek) return act("peek", at);
    if (button === "right") rightPressAt.current = at;
    advance(press(mouse.current, button, at !== undefined && isCovered(symbolAt(grid, at)), event.shiftKey), at);
  });

  useWindowEvent("mouseup", (event) => {
    const button = buttonOf(event);
    if (!button || !mouse.current[button]) return;
    event.preventDefault();
    advance(release(mouse.current, button), cellAt(event));
  });

  function hover(event: MouseEvent, byScrolling: boolean): void {
    const at = cellUnder(event);
    if (samePoint(at, hovered.current)) return;
    hovered.current = at;
    onHover(at, byScrolling);
    advance([mouse.current], at);
  }

  useWindowEvent("mousemove", (event) => {
    // The release happened where the page could not hear it.
    if (event.buttons === 0 && anyHeld()) cancel();
    lastMotion.current = event;
    hover(event, false);
  });
  // A pointer that leaves the window need not have moved off the board first.
  useWindowEvent("mouseout", (event) => {
    if (event.relatedTarget || anyHeld()) return;
    lastMotion.current = hovered.current = undefined;
    onHover(undefined, false);
  });
  useWindowEvent("scroll", () => lastMotion.current && hover(lastMotion.current, true), { capture: true });

  // Firefox on Linux pastes on the middle button.
  useWindowEvent("auxclick", (event) => cellUnder(event) && event.preventDefault());

  useWindowEvent("contextmenu", (event) => {
    // Windows opens the menu on release, by when a quick hand may have left the board.
    if (rightPressAt.current || anyHeld() || cellUnder(event)) event.preventDefault();
    if (!mouse.current.right) rightPressAt.current = undefined;
  });
  useWindowEvent("pointerdown", () => {
    if (!anyHeld()) rightPressAt.current = undefined;
  });
  useWindowEvent("blur", cancel);

  return held;
}
