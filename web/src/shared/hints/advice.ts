import { strings } from "../../i18n/i18n";
import type { Advice, Pair } from "../../net/protocol";
import { type Grid, indexOf } from "../board/grid";
import type { Highlight } from "../board/sprites";

const phrases = strings("phrases");

/** A newer server may use a phrase that this page lacks; its English text stands in. */
export function explain({ phrase, text }: Advice): string {
  return phrases.has(phrase.key) ? phrases(phrase.key, phrase) : text;
}

/** Cells and how to mark them. Later marks win. */
export type Marks = readonly (readonly [cells: readonly Pair[] | undefined, highlight: Highlight])[];

export const proofMarks = ({ because, given, x, y, kind }: Advice): Marks => [
  [because, "because"],
  [given, "given"],
  [[[x, y]], kind],
];

export function highlightsOf(grid: Grid, marks: Marks): Map<number, Highlight> {
  return new Map(
    marks.flatMap(([cells = [], highlight]) => cells.map(([x, y]) => [indexOf(grid, { x, y }), highlight] as const)),
  );
}

/** Marks the cell and its proof. */
export const adviceHighlights = (grid: Grid, advice: Advice | undefined): Map<number, Highlight> =>
  highlightsOf(grid, advice ? proofMarks(advice) : []);
