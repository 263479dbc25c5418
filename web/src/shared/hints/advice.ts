import { strings } from "../../i18n/i18n";
import type { Hint, Pair } from "../../net/protocol";
import { type Grid, indexOf, isCovered, symbolAt } from "../board/grid";
import type { Highlight } from "../board/sprites";

const phrases = strings("phrases");
const t = strings("hints");

/** A hint, or the little of one that a peek gives. */
export type Advice = Pick<Hint, "kind" | "x" | "y"> & Partial<Hint>;

/** A newer server may use a phrase that this page lacks; its English text stands in. */
export function explain({ phrase, text, kind, wrong_flags: wrong }: Advice): string {
  if (!phrase) return t(kind === "mine" ? "peekedMine" : "peekedSafe");
  const reason = phrases.has(phrase.key) ? phrases(phrase.key, phrase) : (text ?? "");
  return wrong?.length ? `${reason} ${t("wrongFlags", { count: wrong.length })}` : reason;
}

/** Marks the cell, its proof and any wrong flags. Later marks win. */
export function adviceHighlights(grid: Grid, advice: Advice | undefined, provenSafe: readonly Pair[] = []) {
  const highlights = new Map<number, Highlight>();
  const mark = (cells: readonly Pair[] | undefined, highlight: Highlight, fits = (_symbol: string) => true) => {
    for (const [x, y] of cells ?? []) {
      if (fits(symbolAt(grid, { x, y }))) highlights.set(indexOf(grid, { x, y }), highlight);
    }
  };
  mark(advice?.because, "because");
  mark(advice?.given, "given");
  mark(provenSafe, "safe", isCovered);
  if (advice) mark([[advice.x, advice.y]], advice.kind);
  mark(advice?.wrong_flags, "wrong", (symbol) => symbol === "F");
  return highlights;
}
