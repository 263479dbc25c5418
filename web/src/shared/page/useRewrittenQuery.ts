import { useLayoutEffect, useRef } from "preact/hooks";
import { address } from "./router";

/** Safari throws on more than 100 rewrites in 30 seconds. */
const REWRITE_EVERY_MS = 400;

/**
 * Keeps state that changes quickly in the address, so that a reload, Back or a copied link returns to it. This is no
 * visit: the router is not told, so the component reads its query once, and is keyed by `visits`.
 */
export function useRewrittenQuery(search: string): void {
  const lastAt = useRef(-Infinity);
  useLayoutEffect(() => {
    const path = `#${address.value.split("?")[0]}`;
    const wanted = search ? `${path}?${search}` : path;
    function rewrite(): void {
      // Back changes the address before the router hears of it, and a needless rewrite can cut across one.
      if (location.hash.split("?")[0] !== path || location.hash === wanted) return;
      lastAt.current = performance.now();
      history.replaceState(null, "", wanted);
    }
    const wait = lastAt.current + REWRITE_EVERY_MS - performance.now();
    if (wait <= 0) return rewrite();
    const timer = setTimeout(rewrite, wait);
    return () => clearTimeout(timer);
  }, [search]);
}
