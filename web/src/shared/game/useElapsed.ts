import { useEffect, useState } from "preact/hooks";
import type { GameState } from "./liveGame";

/** The game's clock. While it runs, the component is drawn again at each multiple of `stepMs`. */
export function useElapsed({ status, clockZero, elapsedMs }: GameState, stepMs: number): number {
  const [, redraw] = useState({});
  const running = status === "playing";
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(() => redraw({}), stepMs - ((performance.now() - clockZero) % stepMs));
    return () => clearTimeout(timer);
  });
  return running ? performance.now() - clockZero : elapsedMs;
}
