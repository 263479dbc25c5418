import { Store } from "../../lib/store";
import { site } from "../../net/site";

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

/** A whole URL, to hand to someone else. A private server's code goes after the `#`, which no log or preview sees. */
export function linkTo(to: string): string {
  const { invite } = site.value;
  const code = invite ? `${to.includes("?") ? "&" : "?"}invite=${encodeURIComponent(invite)}` : "";
  return new URL(`#${to}${code}`, location.href).href;
}

/** The same for a race, an event or a game, in the form that chat programs preview. A private server shows none. */
export const previewLinkTo = (to: string): string =>
  site.value.invite ? linkTo(to) : new URL(`.${to}`, location.href).href;
