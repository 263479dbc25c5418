import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { mediaStore, useWindowEvent } from "../../lib/hooks";
import { useStore } from "../../lib/store";
import { clamp } from "../../lib/util";
import { LEVELS } from "../../net/protocol";
import type { Grid } from "../board/grid";
import { settings } from "../page/settings";

export const coarsePointer = mediaStore("(pointer: coarse)");

const LARGEST_CELL = 44;
const SMALLEST_FOR_MOUSE = 20;
const SMALLEST_FOR_FINGER = 30;
/** A board that a slightly smaller cell shows whole is easier than one that pans. */
const SMALLEST_TO_AVOID_PANNING = 22;
/** The window's height that is kept for the header, the counters and the tools. */
const CHROME_HEIGHT = 350;

/** The cell size and the greatest board height for the element that `areaRef` is put on. */
export function useFit(grid: Grid) {
  const areaRef = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  const chosen = useStore(settings).cellSize;
  const coarse = useStore(coarsePointer);

  function measure(): void {
    const area = areaRef.current;
    if (!area) return;
    const frame = 2 * Number.parseFloat(getComputedStyle(area).getPropertyValue("--frame"));
    const { clientHeight } = document.documentElement;
    // A low window cannot show everything at once, and there the board comes first.
    const leastHeight = Math.min(clientHeight * 0.62, LEVELS.expert.height * SMALLEST_FOR_MOUSE);
    setRoom({ width: area.clientWidth - frame, height: Math.max(clientHeight - CHROME_HEIGHT, leastHeight) });
  }
  useWindowEvent("resize", measure);
  useLayoutEffect(() => {
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(areaRef.current as Element);
    return () => observer.disconnect();
  }, []);

  const fitting = Math.floor(Math.min(room.width / grid.width, room.height / grid.height));
  const smallest = coarse && fitting < SMALLEST_TO_AVOID_PANNING ? SMALLEST_FOR_FINGER : SMALLEST_FOR_MOUSE;
  const cellSize = chosen || clamp(fitting, smallest, LARGEST_CELL);
  // Scrolling the page is better than cutting a row or two off a board that nearly fits.
  const nearlyFits = grid.height * cellSize < room.height + 2 * cellSize;
  return { areaRef, cellSize, boardHeight: nearlyFits ? "none" : `${Math.round(room.height)}px` };
}
