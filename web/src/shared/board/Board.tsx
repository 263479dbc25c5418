import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useLatest } from "../../lib/hooks";
import { Store, useStore } from "../../lib/store";
import type { Point } from "../../net/protocol";
import { theme } from "../page/settings";
import { contains, type Grid } from "./grid";
import { Painter, type Scene } from "./painter";
import { PALETTES } from "./palette";
import "./board.css";

const pixelRatio = new Store(devicePixelRatio);
(function followPixelRatio() {
  pixelRatio.set(devicePixelRatio);
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followPixelRatio, { once: true });
})();

export interface BoardProps extends Scene {
  /** In CSS pixels. A board larger than its place scrolls. */
  cellSize: number;
  label: string;
  boardRef?: RefObject<HTMLDivElement>;
  /** For the scrolling element, which is a picture unless these say otherwise. */
  attributes?: JSX.HTMLAttributes<HTMLDivElement>;
  /** Drawn over the cells, and scrolled with them. */
  overlay?: ComponentChildren;
  children?: ComponentChildren;
}

/**
 * Shows a board and takes no input. The browser scrolls an empty sheet of the board's full size, while a canvas
 * no larger than the visible part stays in place and is painted to match.
 */
export function Board({ cellSize, label, boardRef, attributes, overlay, children, ...scene }: BoardProps) {
  const ownRef = useRef<HTMLDivElement>(null);
  const scrollerRef = boardRef ?? ownRef;
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter>();
  const palette = PALETTES[useStore(theme)];
  const ratio = useStore(pixelRatio);
  // A whole number of device pixels keeps every cell sharp.
  const cell = Math.max(1, Math.floor(cellSize * ratio));
  const [fullWidth, fullHeight] = [scene.grid.width * cell, scene.grid.height * cell];

  const paint = useLatest(() => {
    const [scroller, canvas] = [scrollerRef.current, canvasRef.current];
    if (!scroller || !canvas) return;
    const axis = (full: number, visible: number, scrolled: number) => {
      const length = Math.min(full, Math.ceil((visible + 0.5) * ratio));
      return [length, Math.max(0, Math.min(full - length, Math.round(scrolled * ratio)))] as const;
    };
    const [width, left] = axis(fullWidth, scroller.clientWidth, scroller.scrollLeft);
    const [height, top] = axis(fullHeight, scroller.clientHeight, scroller.scrollTop);
    canvas.style.width = `${width / ratio}px`;
    canvas.style.height = `${height / ratio}px`;
    painter.current ??= new Painter(canvas);
    painter.current.paint(scene, { cell, left, top, width, height }, palette);
    const hidden = { left, top, right: fullWidth - width - left, bottom: fullHeight - height - top };
    scroller.dataset.more = Object.entries(hidden)
      .flatMap(([side, pixels]) => (pixels > 2 ? side : []))
      .join(" ");
    // A keyboard must be able to reach whatever scrolls.
    if (width < fullWidth || height < fullHeight) scroller.tabIndex = 0;
  });

  useLayoutEffect(() => paint.current());
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => paint.current());
    if (scrollerRef.current) observer.observe(scrollerRef.current);
    canvasRef.current?.addEventListener("contextrestored", () => {
      painter.current?.reset();
      paint.current();
    });
    return () => observer.disconnect();
  }, []);

  return (
    <div class="board" role="img" aria-label={label} {...attributes} ref={scrollerRef} onScroll={() => paint.current()}>
      <div class="board-sheet" aria-hidden="true" style={{ width: fullWidth / ratio, height: fullHeight / ratio }}>
        <canvas ref={canvasRef} />
        {overlay}
      </div>
      {children}
    </div>
  );
}

export interface ScreenPoint {
  readonly clientX: number;
  readonly clientY: number;
}

/** Where the whole board lies on the screen, scrolled-away parts included. */
export const sheetRect = (board: HTMLElement): DOMRect => (board.firstElementChild as Element).getBoundingClientRect();

/** An overlay scrollbar lies above cells, and only the event's target tells it from them. */
export const hitsCells = (board: HTMLElement, { target }: Event): boolean =>
  (board.firstElementChild as Element).contains(target as Node);

/** The cell that is visible at a point of the screen, if any. */
export function cellAt(board: HTMLElement, grid: Grid, { clientX, clientY }: ScreenPoint): Point | undefined {
  const frame = board.getBoundingClientRect();
  const [x, y] = [clientX - frame.left, clientY - frame.top];
  if (x < 0 || y < 0 || x >= board.clientWidth || y >= board.clientHeight) return undefined;
  const sheet = sheetRect(board);
  const size = sheet.width / grid.width;
  const at = { x: Math.floor((clientX - sheet.left) / size), y: Math.floor((clientY - sheet.top) / size) };
  return contains(grid, at) ? at : undefined;
}

/** Brings a cell and its neighbours into view: by the least scroll for a step, and to the middle after a jump. */
export function scrollToCell(board: HTMLElement, grid: Grid, { x, y }: Point): void {
  const size = sheetRect(board).width / grid.width;
  function target(scrolled: number, cell: number, visible: number): number {
    const nearest = Math.min((cell - 1) * size, Math.max((cell + 2) * size - visible, scrolled));
    return Math.abs(nearest - scrolled) > 2 * size ? (cell + 0.5) * size - visible / 2 : nearest;
  }
  board.scrollTo(target(board.scrollLeft, x, board.clientWidth), target(board.scrollTop, y, board.clientHeight));
}
