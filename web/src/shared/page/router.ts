import { Store } from "../../lib/store";

const fromHash = () => location.hash.slice(1) || "/";

/** What follows the `#`. Views live there, so the page works under any path without the server knowing them. */
export const address = new Store(fromHash());
/** Counts arrivals, even at the same address as before. */
export const visits = new Store(0);

function arrive(at: string): void {
  address.set(at);
  visits.set(visits.value + 1);
}
addEventListener("hashchange", () => arrive(fromHash()));

/** With `replace`, Back skips the address that is left. */
export function navigate(to: string, { replace = false } = {}): void {
  if (to !== fromHash()) history[replace ? "replaceState" : "pushState"](null, "", `#${to}`);
  arrive(to);
}

/** A whole URL, to hand to someone else. */
export const linkTo = (to: string): string => new URL(`#${to}`, location.href).href;
