import { useLayoutEffect, useState } from "preact/hooks";

/** A value that can be watched. Components read it with `useStore`. */
export class Store<T> {
  private readonly listeners = new Set<(value: T, previous: T) => void>();

  constructor(private current: T) {}

  get value(): T {
    return this.current;
  }

  set(value: T): void {
    const previous = this.current;
    if (value === previous) return;
    this.current = value;
    for (const listener of [...this.listeners]) listener(value, previous);
  }

  patch(fields: Partial<T>): void {
    this.set({ ...this.current, ...fields });
  }

  /** Returns the function that stops the watching. */
  watch(listener: (value: T, previous: T) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export function useStore<T>(store: Store<T>): T {
  const [, redraw] = useState({});
  const value = store.value;
  useLayoutEffect(() => {
    if (store.value !== value) redraw({});
    return store.watch(() => redraw({}));
  }, [store]);
  return value;
}
