// biome-ignore-all lint/a11y/useSemanticElements: the grid is a canvas, and only its focused cell is an element
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus, and names its active descendant

import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { mediaStore } from "../../lib/hooks";
import { useStore } from "../../lib/store";
import { clamp, isShortcut, keyName } from "../../lib/util";
import type { Point } from "../../net/protocol";
import { cursorStep } from "../input/keys";
import { announce } from "../page/notices";
import { settings } from "../page/settings";
import { Icon } from "../ui/Icon";
import { Board, cellAt, scrollToCell } from "./Board";
import type { Action, Controls, Held } from "./controls";
import { describeAround, describeCell } from "./describe";
import { canReveal, type Grid, indexOf, isOpen, neighbours, symbolAt } from "./grid";
import type { Scene } from "./painter";
import { useMouse } from "./useMouse";
import { type Tool, useTouch } from "./useTouch";
import { useZoom } from "./useZoom";

const t = strings("board");

/** A cell to look at, and others that should be in view with it. */
export interface Spotlight extends Point {
  along?: readonly Point[];
}

interface Props extends Omit<Scene, "cursor"> {
  boardRef: RefObject<HTMLDivElement>;
  cellSize: number;
  tool: Tool;
  /** The cursor still moves, so that a finished board can be read. */
  locked: boolean;
  /** Whenever this is a new object, the cursor and the view go there. */
  spotlight?: Spotlight;
  onAction(action: Action, at: Point): void;
  onHolding?(holding: boolean): void;
  /** Hears of each cell that the mouse or the keys come to. */
  onCursor?(at: Point): void;
  overlay?: ComponentChildren;
  /** Hears the keys that the board has no use for, and says whether it took one. */
  onKey?(key: string, at: Point): boolean;
}

const landscape = mediaStore("(orientation: landscape)");

const ACTION_KEYS: Record<string, Action> = { " ": "reveal", enter: "reveal", f: "flag", c: "chord", x: "peek" };
const ZOOM_KEYS: Record<string, number> = { "+": 1.2, "=": 1.2, "-": 1 / 1.2 };

function heldCells(grid: Grid, held: Held | undefined): number[] {
  const cells = !held ? [] : held.chord ? [held.at, ...neighbours(grid, held.at)] : [held.at];
  return cells.filter((at) => canReveal(symbolAt(grid, at))).map((at) => indexOf(grid, at));
}

/** A board that takes the mouse, touch and the keyboard, and reports what the player did. It knows no rules. */
export function PlayableBoard({
  boardRef,
  tool,
  locked,
  spotlight,
  onAction,
  onHolding,
  onCursor,
  onKey,
  ...props
}: Props) {
  const { grid } = props;
  const controls: Controls = {
    boardRef,
    grid,
    cellAt: (point) => cellAt(boardRef.current as HTMLElement, grid, point),
    isOpen: (at) => isOpen(symbolAt(grid, at)) || props.pressed?.has(indexOf(grid, at)) === true,
    act(action, at) {
      if (!locked && (action !== "peek" || settings.value.peek)) onAction(action, at);
    },
  };

  // The hidden cursor follows the mouse, so the keys also work on the cell under the pointer.
  const [pointed, point] = useState<Point>({ x: 0, y: 0 });
  const [cursorShown, showCursor] = useState(false);
  const hovering = useRef(false);
  const within = ({ x, y }: Point) => ({ x: clamp(x, 0, grid.width - 1), y: clamp(y, 0, grid.height - 1) });
  const cursor = within(pointed);
  useLayoutEffect(() => {
    if (cursorShown || hovering.current) onCursor?.(cursor);
  }, [cursor.x, cursor.y]);

  const { cellSize, zoomBy } = useZoom(controls, props.cellSize);
  const gesture = useTouch(controls, tool, zoomBy);
  const mouseHeld = useMouse(controls, (at, byScrolling) => {
    hovering.current = at !== undefined;
    // The keys scroll the board too, and must keep their cursor.
    if (!at || (byScrolling && cursorShown)) return;
    point(at);
    showCursor(false);
  });
  const touched = gesture.kind === "press" && !locked ? controls.cellAt(gesture.at) : undefined;
  const held = locked ? undefined : touched ? { at: touched, chord: controls.isOpen(touched) } : mouseHeld;
  useLayoutEffect(() => onHolding?.(held !== undefined), [held !== undefined]);

  function goTo(at: Point): void {
    point(at);
    scrollToCell(boardRef.current as HTMLElement, grid, at);
  }
  useLayoutEffect(() => {
    if (spotlight && (cursorShown || !hovering.current)) point({ x: spotlight.x, y: spotlight.y });
  }, [spotlight]);
  const turned = useStore(landscape);
  useLayoutEffect(() => {
    if (!spotlight) return;
    for (const at of [...(spotlight.along ?? []), spotlight]) scrollToCell(boardRef.current as HTMLElement, grid, at);
  }, [spotlight, props.cellSize, turned]);

  function onKeyDown(event: KeyboardEvent): void {
    if (!isShortcut(event)) return;
    const key = keyName(event);
    const step = cursorStep(key, event.shiftKey, cursorShown);
    const [action, zoom] = [ACTION_KEYS[key], ZOOM_KEYS[key]];
    if (step) {
      goTo(within({ x: cursor.x + step.x, y: cursor.y + step.y }));
      showCursor(true);
    } else if (action) {
      // No move is made on a cell that nothing points at: the first press only shows where it would be.
      const aimed = cursorShown || hovering.current;
      if (!aimed) showCursor(true);
      const chords = action === "reveal" && controls.isOpen(cursor);
      if (aimed && !event.repeat) controls.act(chords ? "chord" : action, cursor);
    } else if (zoom) zoomBy(zoom);
    else if (key === "r") announce(describeAround(props, cursor));
    else if (!onKey?.(key, cursor)) return;
    event.preventDefault();
  }

  const cellId = `cell-${cursor.x}-${cursor.y}`;
  return (
    <>
      <Board
        {...props}
        boardRef={boardRef}
        cellSize={cellSize}
        label={t("board", { columns: grid.width, rows: grid.height })}
        pressed={new Set([...(props.pressed ?? []), ...heldCells(grid, held)])}
        cursor={cursorShown ? indexOf(grid, cursor) : undefined}
        attributes={{
          role: "grid",
          tabIndex: 0,
          "aria-rowcount": grid.height,
          "aria-colcount": grid.width,
          "aria-activedescendant": cellId,
          onKeyDown,
          onKeyUp: (event) => event.key === "Tab" && showCursor(true),
        }}
      >
        {/* A grid may leave out cells if it gives the indices of the rest: 65,025 elements would stall the page. */}
        <div class="sr-only" role="row" aria-rowindex={cursor.y + 1}>
          <div key={cellId} id={cellId} role="gridcell" aria-colindex={cursor.x + 1} aria-live="polite">
            {describeCell(props, cursor)}
          </div>
        </div>
      </Board>
      {gesture.kind === "press" && held && !held.chord && (
        <div
          class={gesture.long ? "long-press ready" : "long-press"}
          style={{ left: gesture.at.clientX, top: gesture.at.clientY, "--delay": `${settings.value.longPressMs}ms` }}
        >
          <svg viewBox="0 0 100 100" aria-hidden="true">
            <circle cx="50" cy="50" r="45" pathLength="1" />
          </svg>
          <Icon name={tool === "flag" ? "dig" : "flag"} />
        </div>
      )}
    </>
  );
}
