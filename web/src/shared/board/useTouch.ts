import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLatest } from "../../lib/hooks";
import { distance, type Gesture, hold, land, lift, NO_GESTURE, slide } from "../input/touch";
import { settings } from "../page/settings";
import type { ScreenPoint } from "./Board";
import type { Action, Controls } from "./controls";

/** What a tap on a covered cell does. A long press flags, or in flag mode digs. */
export type Tool = Extract<Action, "reveal" | "flag" | "peek">;

/** A board that scrolled this recently is taken to be gliding still. */
const GLIDE_MS = 80;

/** Feeds the touch rules from the DOM, and returns the gesture in progress. Panning is the browser's own. */
export function useTouch(controls: Controls, tool: Tool, zoomBy: (factor: number, about: ScreenPoint) => void) {
  const latest = useLatest({ ...controls, tool, zoomBy });
  const gesture = useRef(NO_GESTURE);
  const [shown, show] = useState(NO_GESTURE);

  useLayoutEffect(() => {
    const board = controls.boardRef.current as HTMLElement;
    let timer = 0;
    let scrolledAt = -GLIDE_MS;
    const become = (next: Gesture) => {
      gesture.current = next;
      show(next);
    };

    function start(event: TouchEvent) {
      // A second finger anywhere on the page ends a press.
      if (!board.contains(event.target as Node)) return become(NO_GESTURE);
      become(land([...event.touches], event.timeStamp - scrolledAt < GLIDE_MS));
      clearTimeout(timer);
      timer = setTimeout(() => {
        become(hold(gesture.current));
        if (gesture.current.kind === "press") navigator.vibrate?.(12);
      }, settings.value.longPressMs);
    }

    function move(event: TouchEvent) {
      const [first, second] = event.touches;
      if (gesture.current.kind !== "pinch" || !first || !second) {
        return become(slide(gesture.current, [...event.touches]));
      }
      if (event.cancelable) event.preventDefault();
      const about = { clientX: (first.clientX + second.clientX) / 2, clientY: (first.clientY + second.clientY) / 2 };
      latest.current.zoomBy(distance(first, second) / gesture.current.span, about);
      gesture.current = land([first, second], false);
    }

    function end(event: TouchEvent) {
      // Or the browser would follow the tap with mouse events.
      if (event.cancelable) event.preventDefault();
      const ended = slide(gesture.current, [...event.changedTouches]);
      become(NO_GESTURE);
      const { cellAt, act, isOpen, tool } = latest.current;
      const kind = lift(ended, [...event.touches]);
      const at = ended.kind === "press" && cellAt(ended.at);
      if (!kind || !at) return;
      if (isOpen(at)) act("chord", at);
      else act(kind === "tap" ? tool : tool === "flag" ? "reveal" : "flag", at);
    }

    function scrolled(event: Event) {
      scrolledAt = event.timeStamp;
      if (gesture.current.kind === "press") become(NO_GESTURE);
    }

    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("touchstart", start, { signal, passive: true });
    board.addEventListener("touchmove", move, { signal, passive: false });
    board.addEventListener("touchend", end, { signal });
    board.addEventListener("touchcancel", () => become(NO_GESTURE), { signal });
    addEventListener("blur", () => become(NO_GESTURE), { signal });
    addEventListener("scroll", scrolled, { signal, capture: true });
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);

  return shown;
}
