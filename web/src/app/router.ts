import type { ComponentType } from "preact";
import { Store } from "../lib/store";
import type { IconName } from "../ui/Icon";

export interface ViewProps {
  /** The parts of the address that the route's `:name` parts matched. */
  params: Record<string, string | undefined>;
  query: URLSearchParams;
}

export interface Route {
  /** Such as `/race/:code`. */
  path: string;
  view: ComponentType<ViewProps>;
  title(): string;
  /** A route with an icon is in the navigation, and is marked there for every address under its path. */
  icon?: IconName;
  /** The path of the navigation link to mark, for a route that lies elsewhere. */
  under?: string;
}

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

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function resolve(routes: readonly Route[], to: string): (ViewProps & { route: Route }) | undefined {
  const [path = "", ...search] = to.split("?");
  const parts = path.split("/").filter(Boolean);
  for (const route of routes) {
    const pattern = route.path.split("/").filter(Boolean);
    if (pattern.length !== parts.length || pattern.some((part, i) => part[0] !== ":" && part !== parts[i])) continue;
    const named = pattern.flatMap((part, i) => (part[0] === ":" ? [[part.slice(1), decode(parts[i] ?? "")]] : []));
    return { route, params: Object.fromEntries(named), query: new URLSearchParams(search.join("?")) };
  }
  return undefined;
}
