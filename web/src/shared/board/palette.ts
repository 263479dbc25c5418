import type { Theme } from "../page/settings";

export interface Palette {
  /** Raised square tiles in place of flat round ones. */
  readonly bevelled: boolean;
  readonly open: string;
  readonly line: string;
  readonly tile: string;
  readonly tileLight: string;
  readonly tileShade: string;
  readonly ink: string;
  readonly tileInk: string;
  readonly flag: string;
  readonly numbers: readonly string[];
}

export const PALETTES: Record<Theme, Palette> = {
  light: {
    bevelled: false,
    open: "#fbf8f1",
    line: "#e6dfcf",
    tile: "#9fc2c6",
    tileLight: "#b0ced1",
    tileShade: "#7ba5ab",
    ink: "#10222b",
    tileInk: "#10222b",
    flag: "#d2380f",
    numbers: ["#1558d6", "#187a33", "#cf2424", "#4b2aa8", "#8c3a0c", "#06767d", "#10222b", "#66707a"],
  },
  dark: {
    bevelled: false,
    open: "#0e1c23",
    line: "#1a2d36",
    tile: "#365a69",
    tileLight: "#3e6575",
    tileShade: "#264350",
    ink: "#e9f1f2",
    tileInk: "#f4f8f8",
    flag: "#ffa34f",
    numbers: ["#6cb4ff", "#68d487", "#ff7d75", "#c0a2ff", "#f7c25a", "#4fdcd8", "#f4f8f8", "#9fb0b7"],
  },
  classic: {
    bevelled: true,
    open: "#c6c6c6",
    line: "#808080",
    tile: "#c6c6c6",
    tileLight: "#ffffff",
    tileShade: "#808080",
    ink: "#000000",
    tileInk: "#000000",
    flag: "#ee0000",
    numbers: ["#0000ff", "#007000", "#dd0000", "#000080", "#800000", "#007878", "#000000", "#5c5c5c"],
  },
};
