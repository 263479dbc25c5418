import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLatest } from "../../../lib/hooks";
import type { Point } from "../../../net/protocol";
import { scrollToCell } from "../../../shared/board/Board";
import type { Grid } from "../../../shared/board/grid";
import { togetherText as t } from "../words";

const REDRAW_MS = 250;
/** By symbol, as a canvas has its pixels: alpha, blue, green, red. */
const PIXELS = new Uint32Array(128).fill(0xffe8f0f3);
for (const symbol of ".?") PIXELS[symbol.charCodeAt(0)] = 0xff8f7a55;
for (const symbol of "FX*!") PIXELS[symbol.charCodeAt(0)] = 0xff2a3ccc;

const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;

/** The part of the board that is in view, unless that is all of it. */
function useWindowOn(boardRef: RefObject<HTMLElement>) {
  const [frame, setFrame] = useState<Record<"left" | "top" | "width" | "height", string>>();
  useLayoutEffect(() => {
    const board = boardRef.current as HTMLElement;
    function measure(): void {
      const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = board;
      const fits = scrollWidth <= clientWidth + 2 && scrollHeight <= clientHeight + 2;
      const [left, width] = [percent(scrollLeft, scrollWidth), percent(clientWidth, scrollWidth)];
      const [top, height] = [percent(scrollTop, scrollHeight), percent(clientHeight, scrollHeight)];
      setFrame(fits ? undefined : { left, top, width, height });
    }
    const observer = new ResizeObserver(measure);
    for (const element of [board, board.firstElementChild as Element]) observer.observe(element);
    board.addEventListener("scroll", measure, { passive: true });
    return () => {
      observer.disconnect();
      board.removeEventListener("scroll", measure);
    };
  }, []);
  return frame;
}

/** A pixel for each cell. A crowd's moves come too fast to draw each. */
function Picture({ grid }: { grid: Grid }) {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const latest = useLatest(grid);
  useLayoutEffect(() => {
    let drawn: Grid | undefined;
    function draw(): void {
      if (drawn === latest.current) return;
      drawn = latest.current;
      const pixels = Uint32Array.from(drawn.cells, (symbol) => PIXELS[symbol] ?? 0);
      const image = new ImageData(new Uint8ClampedArray(pixels.buffer), drawn.width);
      canvasRef.current?.getContext("2d")?.putImageData(image, 0, 0);
    }
    draw();
    const timer = setInterval(draw, REDRAW_MS);
    return () => clearInterval(timer);
  }, []);
  return <canvas ref={canvasRef} width={grid.width} height={grid.height} />;
}

/** A small map of a board that does not fit. Pressing or dragging on it moves the view. */
export function MiniMap({ grid, boardRef, spot }: { grid: Grid; boardRef: RefObject<HTMLElement>; spot?: Point }) {
  const frame = useWindowOn(boardRef);
  if (!frame) return null;
  function follow({ buttons, clientX, clientY, currentTarget }: PointerEvent): void {
    if (buttons === 0) return;
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    const at = { x: ((clientX - left) / width) * grid.width, y: ((clientY - top) / height) * grid.height };
    scrollToCell(boardRef.current as HTMLElement, grid, at);
  }
  return (
    <div
      class="mini-map"
      role="img"
      aria-label={t("map")}
      style={{ "--shape": grid.width / grid.height }}
      onPointerDown={follow}
      onPointerMove={follow}
    >
      <Picture grid={grid} />
      <div class="mini-map-frame" style={frame} />
      {spot && (
        <div class="mini-map-spot" style={{ left: percent(spot.x, grid.width), top: percent(spot.y, grid.height) }} />
      )}
    </div>
  );
}
