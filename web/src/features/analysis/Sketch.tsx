import { useRef, useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import type { Point } from "../../net/protocol";
import { cellAt, hitsCells } from "../../shared/board/Board";
import { symbolAt } from "../../shared/board/grid";
import { PlayableBoard } from "../../shared/board/PlayableBoard";
import type { Scene } from "../../shared/board/painter";
import { useFit } from "../../shared/game/useFit";
import { Icon } from "../../shared/ui/Icon";

const board = strings("board");
const t = strings("analysis");

const BRUSHES = [..."012345678F."];
const ERASING_KEYS = ["backspace", "delete", "."];

interface Props extends Pick<Scene, "grid" | "highlights" | "probabilities"> {
  /** `continued` is true for the further cells of one drag. */
  onDraw(at: Point, symbol: string, continued: boolean): void;
}

/** A board to draw a position on, with its brushes. */
export function Sketch({ onDraw, ...scene }: Props) {
  const { grid } = scene;
  const boardRef = useRef<HTMLDivElement>(null);
  const { areaRef, cellSize, boardHeight } = useFit(grid);
  const [brush, setBrush] = useState("1");
  const stroke = useRef<{ marked: boolean }>();

  /** A mouse draws from the press on, and along a drag. A finger's drag pans instead. */
  function trail(event: PointerEvent): void {
    const drawing = event.pointerType === "mouse" && event.buttons === 1 && !event.ctrlKey;
    const element = boardRef.current as HTMLElement;
    if (!drawing) stroke.current = undefined;
    else if (event.type === "pointerdown") stroke.current = hitsCells(element, event) ? { marked: false } : undefined;
    const at = cellAt(element, grid, event);
    if (!stroke.current || !at || symbolAt(grid, at) === brush) return;
    onDraw(at, brush, stroke.current.marked);
    stroke.current.marked = true;
  }

  function type(key: string, at: Point): boolean {
    const symbol = ERASING_KEYS.includes(key) ? "." : /^[0-8]$/.test(key) ? key : undefined;
    if (symbol) onDraw(at, symbol, false);
    return symbol !== undefined;
  }

  return (
    <div class="play-area" ref={areaRef} style={{ "--board-height": boardHeight }}>
      <fieldset class="segmented brushes" aria-label={t("brush")}>
        {BRUSHES.map((symbol) => {
          const name = symbol === "F" ? board("flagged") : symbol === "." ? board("covered") : undefined;
          return (
            <button
              type="button"
              key={symbol}
              aria-label={name}
              title={name}
              aria-pressed={symbol === brush}
              onClick={() => setBrush(symbol)}
            >
              {name ? <Icon name={symbol === "F" ? "flag" : "stop"} /> : symbol}
            </button>
          );
        })}
      </fieldset>
      <div class="cabinet" onPointerDown={trail} onPointerMove={trail}>
        <PlayableBoard
          {...scene}
          boardRef={boardRef}
          cellSize={cellSize}
          tool="reveal"
          locked={false}
          onKey={type}
          onAction={(action, at) => {
            if (action === "flag") onDraw(at, symbolAt(grid, at) === "F" ? "." : "F", false);
            else if (action === "reveal" || action === "chord") onDraw(at, brush, false);
          }}
        />
      </div>
    </div>
  );
}
