import { useLayoutEffect, useRef } from "preact/hooks";
import { Store } from "./store";
import { isShortcut, keyName } from "./util";

/** A reference to the newest `value`, for listeners that outlive a render. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

export function useWindowEvent<K extends keyof WindowEventMap>(
  type: K,
  listener: (event: WindowEventMap[K]) => void,
  options?: EventListenerOptions,
): void {
  const latest = useLatest(listener);
  useLayoutEffect(() => {
    const forward = (event: WindowEventMap[K]) => latest.current(event);
    addEventListener(type, forward, options);
    return () => removeEventListener(type, forward, options);
  }, [type]);
}

/** Page-wide keys while the component is shown, named by `keyName`. */
export function useShortcuts(actions: Record<string, () => void>): void {
  useWindowEvent("keydown", (event) => {
    const action = isShortcut(event) && actions[keyName(event)];
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action();
  });
}

export function mediaStore(query: string): Store<boolean> {
  const media = matchMedia(query);
  const store = new Store(media.matches);
  media.addEventListener("change", () => store.set(media.matches));
  return store;
}
