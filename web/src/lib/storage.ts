import { home } from "./home";
import { Store } from "./store";

/**
 * A store that the browser remembers. `accept` makes a valid value of whatever was found, or of `undefined`.
 * Where storage is refused or full, the value lasts as long as the page.
 */
export function remembered<T>(name: string, accept: (stored: unknown) => T): Store<T> {
  // Two servers may share an origin under different paths.
  const key = `minewire:${home.pathname}:${name}`;
  const store = new Store(accept(read(key)));
  store.watch((value) => write(key, value));
  addEventListener("storage", (event) => {
    if (event.key === key) store.set(accept(read(key)));
  });
  return store;
}

function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

function write(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value ?? null));
  } catch {
    // Playing needs no storage.
  }
}
