import { useLayoutEffect, useRef } from "preact/hooks";

/** Safari throws on more than 100 rewrites in 30 seconds. */
const REWRITE_EVERY_MS = 400;

const hashPath = () => location.hash.split("?")[0];

/**
 * Keeps state that changes quickly in the address, so that a reload, Back or a copied link returns to it. This is no
 * visit: the router is not told, so the component reads its query once, and is keyed by `visits`.
 */
export function useRewrittenQuery(search: string): void {
  const lastAt = useRef(-Infinity);
  useLayoutEffect(() => {
    const path = hashPath();
    function rewrite(): void {
      if (hashPath() !== path) return;
      lastAt.current = performance.now();
      history.replaceState(null, "", search ? `${path}?${search}` : path);
    }
    const wait = lastAt.current + REWRITE_EVERY_MS - performance.now();
    if (wait <= 0) return rewrite();
    const timer = setTimeout(rewrite, wait);
    return () => clearTimeout(timer);
  }, [search]);
}
