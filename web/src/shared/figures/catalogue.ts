import type english from "../../i18n/figures/en.json";
import { stringsOf } from "../../i18n/i18n";
import { formatSeconds } from "../../lib/format";
import type { Figures } from "../../net/protocol";

/** Each figure's name under its key, and its one line of explanation under `${key}Help`. */
export const figureStrings = stringsOf<typeof english>("figures")("figures");

const whole = (value: number) => value.toFixed(0);
const fine = (value: number) => value.toFixed(2);
const share = (value: number) => `${whole(100 * value)}%`;

const FORMATS = {
  zini: whole,
  hzini: whole,
  stnb: fine,
  nf: (value: number) => figureStrings(value ? "yes" : "no"),
  left_effective: whole,
  right_effective: whole,
  double_effective: whole,
  clicks_s: fine,
  effective_s: fine,
  correctness: share,
  throughput: fine,
  zini_s: fine,
  zne: share,
  znt: share,
  hzne: share,
  hznt: share,
  path: whole,
  pluck: fine,
  completion: share,
  estimated_ms: (ms: number) => `${formatSeconds(ms, 2)} s`,
  qg: fine,
  rqp: fine,
  ios: fine,
};

export type Figure = keyof typeof FORMATS;

/** Those beyond the ones that every result shows. */
export const FIGURES = Object.keys(FORMATS) as Figure[];

/** Nothing for a figure that has no meaning for the game. */
export function figureText(key: Figure, figures: Figures): string | undefined {
  return figures[key] === undefined ? undefined : FORMATS[key](Number(figures[key]));
}
