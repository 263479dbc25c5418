import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { mediaStore, useWindowEvent } from "../../lib/hooks";
import { useStore } from "../../lib/store";
import { clamp } from "../../lib/util";
import type { Grid } from "../board/grid";
import { settings } from "../page/settings";

export const coarsePointer = mediaStore("(pointer: coarse)");
/** Where the play area fills the window. The style sheets have the same query. */
export const smallScreen = mediaStore("(max-width: 640px), (max-height: 500px)");

const LARGEST_CELL = 44;
const SMALLEST_FOR_MOUSE = 20;
const SMALLEST_FOR_FINGER = 30;
/** A board that a slightly smaller cell shows whole is easier than one that pans. */
const SMALLEST_TO_AVOID_PANNING = 22;

/** The cell size and the greatest board height for a `.play-area`, whose room for a board game.css works out. */
export function useFit(grid: Grid) {
  const areaRef = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  const chosen = useStore(settings).cellSize;
  const coarse = useStore(coarsePointer);

  function measure(): void {
    const area = areaRef.current;
    if (!area) return;
    area.style.setProperty("--top", `${area.getBoundingClientRect().top + scrollY}px`);
    const { width, height } = getComputedStyle(area, "::before");
    setRoom({ width: Number.parseFloat(width), height: Number.parseFloat(height) });
  }
  useWindowEvent("resize", measure);
  useLayoutEffect(() => {
    measure();
    const observer = new ResizeObserver(measure);
    // Whatever grows above the area moves it.
    for (const element of [areaRef.current as Element, document.body]) observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const fitting = Math.floor(Math.min(room.width / grid.width, room.height / grid.height));
  const smallest = coarse && fitting < SMALLEST_TO_AVOID_PANNING ? SMALLEST_FOR_FINGER : SMALLEST_FOR_MOUSE;
  const cellSize = chosen || clamp(fitting, smallest, LARGEST_CELL);
  // Scrolling the page is better than cutting a row or two off a board that nearly fits.
  const nearlyFits = grid.height * cellSize < room.height + 2 * cellSize;
  return { areaRef, cellSize, boardHeight: nearlyFits ? "none" : `${Math.round(room.height)}px` };
}
