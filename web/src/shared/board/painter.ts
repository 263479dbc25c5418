import { riskPercent } from "../../lib/format";
import type { Grid } from "./grid";
import { ownerAt } from "./owners";
import type { Palette } from "./palette";
import { drawCell, HIGHLIGHTS, type Highlight } from "./sprites";

/** Everything on a board. Cells are named by their index in row order. */
export interface Scene {
  grid: Grid;
  highlights?: ReadonlyMap<number, Highlight>;
  /** Each cell's chance of a mine, as in an `analysis` message. */
  probabilities?: readonly (number | null)[];
  owners?: Grid;
  pressed?: ReadonlySet<number>;
  cursor?: number;
}

/** The part of the board that the canvas shows, in device pixels. */
export interface Viewport {
  cell: number;
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Paints only the cells that are in view and look different than before, so its cost is bounded by the screen. */
export class Painter {
  private readonly pen: CanvasRenderingContext2D;
  private readonly sprites = new Map<number, HTMLCanvasElement>();
  private painted = new Int32Array();
  private palette: Palette | undefined;
  private cell = 0;
  private framing = "";

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.pen = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
  }

  /** Forgets what was painted, for when the browser has thrown the pixels away. */
  reset(): void {
    this.palette = undefined;
  }

  paint(scene: Scene, view: Viewport, palette: Palette): void {
    const { grid } = scene;
    const { cell, left, top } = view;
    this.prepare(grid, view, palette);
    const right = Math.min(grid.width, Math.ceil((left + view.width) / cell));
    const bottom = Math.min(grid.height, Math.ceil((top + view.height) / cell));
    for (let y = Math.floor(top / cell); y < bottom; y++) {
      for (let x = Math.floor(left / cell); x < right; x++) {
        const index = y * grid.width + x;
        const key = lookKey(scene, index);
        if (this.painted[index] === key) continue;
        this.painted[index] = key;
        this.pen.drawImage(this.sprite(key, palette), x * cell - left, y * cell - top);
      }
    }
  }

  private prepare(grid: Grid, view: Viewport, palette: Palette): void {
    const restyled = palette !== this.palette || view.cell !== this.cell;
    const framing = [grid.width, grid.height, view.left, view.top, view.width, view.height].join();
    if (restyled) this.sprites.clear();
    if (restyled || framing !== this.framing) this.painted = new Int32Array(grid.cells.length);
    if (this.canvas.width !== view.width) this.canvas.width = view.width;
    if (this.canvas.height !== view.height) this.canvas.height = view.height;
    this.palette = palette;
    this.cell = view.cell;
    this.framing = framing;
  }

  private sprite(key: number, palette: Palette): HTMLCanvasElement {
    let sprite = this.sprites.get(key);
    if (!sprite) {
      sprite = drawCell(lookOf(key), this.cell, palette);
      this.sprites.set(key, sprite);
    }
    return sprite;
  }
}

// A cell's look is packed into one integer, never 0: the symbol in the low byte, then these fields.
const PRESSED = 1 << 8;
const CURSOR = 1 << 9;
const HIGHLIGHT_SHIFT = 10;
const RISK_SHIFT = 14;
const OWNER_SHIFT = 21;

function lookKey(scene: Scene, index: number): number {
  const highlight = scene.highlights?.get(index);
  const probability = scene.probabilities?.[index];
  return (
    (scene.grid.cells[index] ?? 0) |
    (scene.pressed?.has(index) ? PRESSED : 0) |
    (scene.cursor === index ? CURSOR : 0) |
    (highlight ? (HIGHLIGHTS.indexOf(highlight) + 1) << HIGHLIGHT_SHIFT : 0) |
    (((ownerAt(scene.owners, index) ?? -1) + 1) << OWNER_SHIFT) |
    (typeof probability === "number" ? (riskPercent(probability) + 1) << RISK_SHIFT : 0)
  );
}

function lookOf(key: number) {
  const [risk, owner] = [(key >> RISK_SHIFT) & 0x7f, key >> OWNER_SHIFT];
  return {
    symbol: String.fromCharCode(key & 0xff),
    pressed: (key & PRESSED) !== 0,
    cursor: (key & CURSOR) !== 0,
    highlight: HIGHLIGHTS[((key >> HIGHLIGHT_SHIFT) & 0xf) - 1],
    risk: risk ? risk - 1 : undefined,
    owner: owner ? owner - 1 : undefined,
  };
}
