import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLatest } from "../../lib/hooks";
import { clamp } from "../../lib/util";
import { type ScreenPoint, sheetRect } from "./Board";
import type { Controls } from "./controls";

const SMALLEST_CELL = 10;
const LARGEST_CELL = 96;

/** The cell size after pinching or Control with the wheel. The spot that is zoomed about stays where it is. */
export function useZoom({ boardRef, grid }: Controls, baseSize: number) {
  const [zoom, setZoom] = useState(1);
  const anchor = useRef<ScreenPoint & { across: number; down: number }>();

  function zoomBy(factor: number, about?: ScreenPoint): void {
    const sheet = sheetRect(boardRef.current as HTMLElement);
    anchor.current = about && {
      clientX: about.clientX,
      clientY: about.clientY,
      across: (about.clientX - sheet.left) / sheet.width,
      down: (about.clientY - sheet.top) / sheet.height,
    };
    setZoom((old) => clamp(old * factor, SMALLEST_CELL / baseSize, LARGEST_CELL / baseSize));
  }

  useLayoutEffect(() => {
    const [board, spot] = [boardRef.current, anchor.current];
    if (!board || !spot) return;
    const sheet = sheetRect(board);
    board.scrollBy(
      sheet.left + spot.across * sheet.width - spot.clientX,
      sheet.top + spot.down * sheet.height - spot.clientY,
    );
    anchor.current = undefined;
  }, [zoom]);

  useLayoutEffect(() => setZoom(1), [grid.width, grid.height]);

  const latestZoomBy = useLatest(zoomBy);
  useLayoutEffect(() => {
    const wheel = (event: WheelEvent) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      latestZoomBy.current(Math.exp(clamp(-event.deltaY, -20, 20) / 150), event);
    };
    boardRef.current?.addEventListener("wheel", wheel, { passive: false });
  }, []);

  return { cellSize: baseSize * zoom, zoomBy };
}
