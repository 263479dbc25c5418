import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { notifyError } from "../../shared/page/notices";

/** The whole seconds, rounded up, until a `performance.now()` moment. The component is redrawn as they change. */
export function useSecondsUntil(moment: number): number {
  const [, redraw] = useState({});
  const leftMs = Math.max(0, moment - performance.now());
  useLayoutEffect(() => {
    if (leftMs === 0) return;
    const timer = setTimeout(() => redraw({}), Math.ceil(leftMs % 1000));
    return () => clearTimeout(timer);
  });
  return Math.ceil(leftMs / 1000);
}

/** Runs one request at a time, so that a double click does not ask twice, and tells of a refusal. */
export function useAction(onRefusal: (error: unknown) => void = notifyError) {
  const waiting = useRef(false);
  return (request: () => Promise<unknown>): void => {
    if (waiting.current) return;
    waiting.current = true;
    request()
      .catch(onRefusal)
      .finally(() => {
        waiting.current = false;
      });
  };
}

/** A result appears where the board was, so for a moment a click is still meant for the board. */
export function useSettling(): boolean {
  const [shownAt] = useState(performance.now());
  return useSecondsUntil(shownAt + 600) > 0;
}
