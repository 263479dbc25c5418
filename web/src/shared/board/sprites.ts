/** The art of one cell. Shapes are drawn in a 32 by 32 box and scaled, so they are sharp at any size. */
import { isCovered, isOpen } from "./grid";
import { letterOf, paintOf } from "./owners";
import type { Palette } from "./palette";

export const HIGHLIGHTS = ["start", "safe", "mine", "guess", "because", "given", "wrong", "shaded"] as const;
/** Each has a shape of its own, so none depends on its colour. Only lessons shade cells. */
export type Highlight = (typeof HIGHLIGHTS)[number];

export interface Look {
  symbol: string;
  pressed: boolean;
  cursor: boolean;
  highlight: Highlight | undefined;
  /** The chance of a mine, in percent. */
  risk: number | undefined;
  owner: number | undefined;
}

type Pen = CanvasRenderingContext2D;

const GREEN = "#11803f";
const RED = "#cc2a22";
const AMBER = "#f5b41f";
const VIOLET = "#a35cf0";
const DARK = "#10222b";
const WHITE = "#ffffff";

/** Our own numerals, 1 to 8, so that a board looks the same whatever fonts a device has. */
const NUMERALS = [
  "M12 12l4.5-3v14M12 23h9",
  "M11.5 12.5a4.5 4 0 0 1 9 .5c0 3.5-6 5.5-9 10h9.5",
  "M11.5 11c2-3.2 8.6-2.6 8.6 1.4 0 2.2-2 3.3-4.6 3.3 3 0 5.1 1.3 5.1 3.7 0 4.4-7 4.8-9.4 1.7",
  "M18.8 23V9h-1.3l-7 10h11.5",
  "M20.2 9h-7.4l-.8 6.3c4-1.8 8.7-.5 8.7 3.6 0 4.7-6.6 5.3-9.2 2.5",
  "M19.5 9.4c-5-1.7-8.2 2-8.2 8.8 0 6.7 9.5 6.3 9.5.5 0-5-7-5.4-9.3-1.3",
  "M11.2 9h9.6l-6 14",
  "M16 15.5c-5.6 0-5.6-6.7 0-6.7s5.6 6.7 0 6.7c-6.4 0-6.4 7.7 0 7.7s6.4-7.7 0-7.7",
];
const FRAME = "M2.5 2.5h27v27h-27z";
const DIAMOND = "M16 1.5L30.5 16 16 30.5 1.5 16z";
const CROSS = "M7 7l18 18M25 7L7 25";
const QUESTION = "M12 12.5c0-5 8.3-5 8.3-.2 0 3-4.3 3-4.3 6M16 23v.1";

function stroke(pen: Pen, path: string, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(new Path2D(path));
}

function fill(pen: Pen, path: string, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** In device pixels, to keep its edges on the pixel grid. */
function drawGround(pen: Pen, size: number, palette: Palette, raised: boolean, exploded: boolean): void {
  const hair = Math.max(1, Math.round(size / 36));
  const box = (colour: string, x: number, y: number, width: number, height: number, radius = 0) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(x, y, width, height, radius);
    pen.fill();
  };
  if (!raised) {
    box(size < 8 ? palette.open : palette.line, 0, 0, size, size);
    box(exploded ? RED : palette.open, hair, hair, size, size);
  } else if (palette.bevelled) {
    const edge = Math.max(1, Math.round(size / 10));
    box(palette.tileShade, 0, 0, size, size);
    fill(pen, `M0 0H${size}L0 ${size}z`, palette.tileLight);
    box(palette.tile, edge, edge, size - 2 * edge, size - 2 * edge);
  } else {
    const [side, radius] = [size - (size < 20 ? hair : 2 * hair), size / 8];
    box(palette.open, 0, 0, size, size);
    box(palette.tileShade, hair, hair, side, side, radius);
    box(palette.tileLight, hair, hair, side, side - Math.round(size / 14), radius);
    box(palette.tile, hair, 2 * hair, side, side - Math.round(size / 14) - hair, radius);
  }
}

function drawMine(pen: Pen, body: string, glint: string): void {
  stroke(pen, "M5.5 16h21M16 5.5v21M9 9l14 14M23 9L9 23", body, 2);
  fill(pen, disc(16, 16, 7.3), body);
  fill(pen, disc(13.5, 13.5, 1.9), glint);
}

function drawFlag(pen: Pen, palette: Palette): void {
  fill(pen, "M11.5 5.5L25 11.5 11.5 17.5z", palette.flag);
  stroke(pen, "M11.5 6.2v17.3M8.5 24h9", palette.tileInk, 2.2);
}

function drawSymbol(pen: Pen, symbol: string, palette: Palette): void {
  const numeral = NUMERALS[Number(symbol) - 1];
  if (numeral) stroke(pen, numeral, palette.numbers[Number(symbol) - 1] as string, palette.bevelled ? 4 : 3.2);
  if (symbol === "F" || symbol === "!") drawFlag(pen, palette);
  if (symbol === "!") stroke(pen, CROSS, palette.ink, 2);
  if (symbol === "?") stroke(pen, QUESTION, palette.tileInk, 3);
  if (symbol === "*") drawMine(pen, palette.ink, palette.open);
  if (symbol === "X") {
    fill(pen, "M16.5 1l3 7.5 7.5-3-3 8 7.5 3-7.5 3 3 8-7.5-3-3 7.5-3-7.5-8 3 3-8-7.5-3 7.5-3-3-8 8 3z", AMBER);
    fill(pen, disc(16.5, 16.5, 6), DARK);
    fill(pen, disc(14.5, 14.5, 1.6), AMBER);
  }
}

function drawHighlight(pen: Pen, highlight: Highlight, symbol: string, palette: Palette): void {
  const badge = (colour: string) => {
    fill(pen, disc(16, 15.5, 12), colour);
    stroke(pen, disc(16, 15.5, 12), WHITE, 1.5);
  };
  // Autoplay has already opened the cell that it speaks of, and a badge would hide the number.
  if ((highlight === "safe" || highlight === "guess") && !isCovered(symbol)) {
    stroke(pen, FRAME, highlight === "safe" ? GREEN : AMBER, 3);
    return;
  }
  switch (highlight) {
    case "start":
      badge(GREEN);
      fill(pen, "M12.5 9.5l10 6-10 6z", WHITE);
      break;
    case "safe":
      badge(GREEN);
      stroke(pen, "M10.5 16l4 4 7-8.5", WHITE, 3);
      break;
    case "guess":
      if (symbol === "F") {
        stroke(pen, DIAMOND, AMBER, 2.6);
        break;
      }
      fill(pen, DIAMOND, AMBER);
      stroke(pen, QUESTION, DARK, 2.6);
      break;
    case "mine":
      if (symbol !== "F") drawMine(pen, RED, WHITE);
      stroke(pen, FRAME, WHITE, 4.5);
      stroke(pen, FRAME, RED, 3);
      break;
    case "because":
      stroke(pen, disc(16.3, 16.3, 13.5), VIOLET, 2.6);
      break;
    case "given":
      if (symbol !== "F" && symbol !== "X") drawMine(pen, palette.tileInk, palette.tile);
      pen.setLineDash([2.75, 4]);
      stroke(pen, FRAME, VIOLET, 2.6);
      pen.setLineDash([]);
      break;
    case "shaded":
      fill(pen, FRAME, `${AMBER}c0`);
      stroke(pen, FRAME, DARK, 1.2);
      break;
    case "wrong":
      stroke(pen, CROSS, DARK, 5);
      stroke(pen, CROSS, AMBER, 2.6);
      break;
  }
}

/** On a flag or under a highlight, the figure shrinks into the corner. */
function drawRisk(pen: Pen, risk: number, small: boolean, palette: Palette): void {
  const certain = risk === 0 || risk === 100;
  const tint = small ? palette.tile : `rgb(235 80 45 / ${risk * 0.75}%)`;
  const verdict = risk === 0 ? GREEN : RED;
  pen.fillStyle = certain ? verdict : tint;
  pen.beginPath();
  if (small) pen.roundRect(13, 19, 18, 12, 3);
  else pen.roundRect(2, 2, 28, 27, 3);
  pen.fill();
  pen.fillStyle = certain ? WHITE : palette.tileInk;
  pen.font = `700 ${small ? 10 : 14}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.fillText(String(risk), small ? 22 : 16, small ? 28.5 : 20.5, small ? 16 : 25);
}

/** A flag or a mine gets its player's letter. An open cell only gets a line, which leaves its number clear. */
function drawOwner(pen: Pen, colour: number, symbol: string): void {
  if (isOpen(symbol)) {
    fill(pen, "M1 27h31v5H1z", paintOf(colour));
    return;
  }
  fill(pen, disc(24, 24, 8), WHITE);
  fill(pen, disc(24, 24, 7), paintOf(colour));
  pen.fillStyle = WHITE;
  pen.font = "bold 11px sans-serif";
  pen.textAlign = "center";
  pen.fillText(letterOf(colour), 24, 28, 12);
}

export function drawCell(look: Look, size: number, palette: Palette): HTMLCanvasElement {
  const sprite = document.createElement("canvas");
  sprite.width = sprite.height = size;
  const pen = sprite.getContext("2d", { alpha: false }) as Pen;
  const { symbol, highlight, risk } = look;
  drawGround(pen, size, palette, isCovered(symbol) && !look.pressed, symbol === "X");
  pen.scale(size / 32, size / 32);
  pen.lineCap = palette.bevelled ? "square" : "round";
  pen.lineJoin = "round";
  drawSymbol(pen, symbol, palette);
  if (look.owner !== undefined && symbol !== ".") drawOwner(pen, look.owner, symbol);
  if (highlight) drawHighlight(pen, highlight, symbol, palette);
  const settled = !isCovered(symbol) || look.pressed || (symbol === "F" && risk === 100);
  if (risk !== undefined && !settled) drawRisk(pen, risk, symbol !== "." || highlight !== undefined, palette);
  if (look.cursor) {
    stroke(pen, FRAME, palette.open, 5);
    stroke(pen, "M1.5 1.5h29v29h-29z", palette.ink, 3);
  }
  return sprite;
}
