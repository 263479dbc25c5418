import { useLayoutEffect, useState } from "preact/hooks";
import { clamp } from "../../lib/util";
import { countUntil } from "./timeline";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
/** A hidden tab gets no frames, and should not come back to a replay that has run on. */
const LONGEST_FRAME_MS = 500;

/**
 * A clock over events at ascending `times`. Several may share a time, so how many are `made` is kept beside it.
 * It opens paused after `from` events, or with no `from` plays from the start.
 */
export function usePlayback(times: readonly number[], from?: number) {
  const duration = times.at(-1) ?? 0;
  const atEvent = (count: number) => {
    const made = clamp(count, 0, times.length);
    return { made, ms: times[made - 1] ?? 0, playing: false };
  };
  const atTime = (ms: number) => ({ made: countUntil(times, ms), ms: Math.min(ms, duration) });
  const [state, setState] = useState(() => ({
    ...atEvent(from ?? 0),
    playing: from === undefined && !matchMedia("(prefers-reduced-motion: reduce)").matches,
  }));
  const [speed, setSpeed] = useState(1);

  useLayoutEffect(() => {
    if (!state.playing) return;
    let before = performance.now();
    let frame = requestAnimationFrame(function tick(now) {
      const passed = clamp(now - before, 0, LONGEST_FRAME_MS) * speed;
      before = now;
      setState((old) => (old.playing ? { ...atTime(old.ms + passed), playing: old.ms + passed < duration } : old));
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [state.playing, speed, times]);

  return {
    ...state,
    duration,
    total: times.length,
    speed,
    setSpeed,
    shiftSpeed: (by: number) => setSpeed((old) => SPEEDS[SPEEDS.indexOf(old) + by] ?? old),
    toggle: () =>
      setState((old) => ({ ...(old.playing || old.made < times.length ? old : atEvent(0)), playing: !old.playing })),
    step: (by: number) => setState((old) => atEvent(old.made + by)),
    goTo: (made: number) => setState(atEvent(made)),
    scrubTo: (ms: number) => setState({ ...atTime(ms), playing: false }),
  };
}

export type Playback = ReturnType<typeof usePlayback>;
