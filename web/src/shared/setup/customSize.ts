import { isLevel, LEVELS, MAX_SIDE, type NewGame, type Size } from "../../net/protocol";

export type SizeText = Record<keyof Size, string>;

export interface Limit {
  value: number;
  most: number;
  valid: boolean;
}

function limit(text: string, most: number): Limit {
  // NFKC reads the full-width digits of a Chinese keyboard.
  const digits = text.normalize("NFKC").trim();
  const value = /^\d+$/.test(digits) ? Number(digits) : 0;
  return { value, most, valid: value >= 1 && value <= most };
}

/** Reads the custom form. Every field runs from 1 to its `most`. No guessing needs room for an opening. */
export function checkSize(text: SizeText, noGuess = false): Record<keyof Size, Limit> {
  const [width, height] = [limit(text.width, MAX_SIDE), limit(text.height, MAX_SIDE)];
  const [across, down] = [width.valid ? width.value : MAX_SIDE, height.valid ? height.value : MAX_SIDE];
  const keptSafe = noGuess ? Math.min(across, 3) * Math.min(down, 3) : 1;
  return { width, height, mines: limit(text.mines, across * down - keptSafe) };
}

export function readSize(text: SizeText): Size {
  const { width, height, mines } = checkSize(text);
  return { width: width.value, height: height.value, mines: mines.value };
}

/** A size that equals a level is that level, and can be ranked. */
export function asLevel(size: Size): NewGame {
  const same = ({ width, height, mines }: Size) =>
    width === size.width && height === size.height && mines === size.mines;
  const level = Object.entries(LEVELS).find(([, standard]) => same(standard))?.[0];
  return isLevel(level) ? { level } : size;
}
