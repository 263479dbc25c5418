/** Turns the server's help into what is shown of it, one slide at a time. A slide speaks only of what it marks. */
import { strings } from "../../i18n/i18n";
import { riskPercent } from "../../lib/format";
import type { Advice, Explanation, Hint, HintMode, Pair, Point } from "../../net/protocol";
import { describePlace } from "../board/describe";
import { type Grid, symbolAt } from "../board/grid";
import { explain, type Marks, proofMarks } from "./advice";

const t = strings("hints");

export interface Slide {
  kind: Hint["kind"] | "nudge" | "wrong";
  /** The cell to bring into view. */
  at: Point | undefined;
  marks: Marks;
  pattern?: string;
  sentences: (string | false)[];
}

/** The board as it is now, which is after whatever the help did to it. */
export interface Seen {
  grid: Grid;
  minesLeft: number;
}

const pointOf = ([x, y]: Pair): Point => ({ x, y });
const isFlagged = ({ grid }: Seen, at: Point): boolean => symbolAt(grid, at) === "F";

function reasoning(advice: Advice, { minesLeft }: Seen): Slide {
  const { kind, x, y, phrase, pattern } = advice;
  // The solver counts the mines that are not proven, and the counter those that are not flagged.
  const counted = phrase.key === "count_done" ? 0 : phrase.mines;
  const differs = counted !== undefined && counted !== minesLeft;
  const sentences = [explain(advice), differs && t("counterDiffers", { counter: minesLeft })];
  return { kind, at: { x, y }, marks: proofMarks(advice), pattern, sentences };
}

function nudge({ because, phrase, pattern }: Hint): Slide {
  const counting = phrase.key.startsWith("count_") || !because[0];
  const sentences = [t(counting ? "nudgeCount" : "nudge", { count: because.length })];
  return { kind: "nudge", at: because[0] && pointOf(because[0]), marks: [[because, "because"]], pattern, sentences };
}

/** One at a time, since the next may be out of view. */
function wrongFlag(cell: Pair, count: number): Slide {
  const sentences = [t("wrongFlag"), count > 1 && t("moreWrongFlags", { count: count - 1 })];
  return { kind: "wrong", at: pointOf(cell), marks: [[[cell], "wrong"]], sentences };
}

function answer(hint: Hint, seen: Seen): Slide {
  const slide = reasoning(hint, seen);
  const flagged = isFlagged(seen, hint);
  // The server flags a mine that it names, unless the flag limit stops it.
  if (hint.kind === "mine" && !flagged) slide.sentences.push(t("noFlagsLeft"));
  if (hint.kind !== "mine" && flagged) slide.sentences.push(t("unflagFirst"));
  if (hint.kind === "safe" && flagged) slide.marks = [...slide.marks, [[[hint.x, hint.y]], "wrong"]];
  return slide;
}

/** Each keeps on show the mines that those before it have found. */
function stepSlides(steps: readonly Advice[], seen: Seen): Slide[] {
  const found = steps.map(({ x, y }): Pair => [x, y]);
  return steps.map((step, done) => {
    const slide = reasoning(step, seen);
    return { ...slide, marks: [[found.slice(0, done), "given"], ...slide.marks] };
  });
}

export const proofSlides = (proof: Explanation, seen: Seen): Slide[] => [
  ...stepSlides(proof.steps, seen),
  reasoning(proof, seen),
];

/** Where to look, then a wrong flag, then each mine that the proof leans on, and last the cell itself. */
function walk(hint: Hint, seen: Seen): Slide[] {
  const [wrong, ...others] = hint.wrong_flags.filter(([x, y]) => x !== hint.x || y !== hint.y);
  return [
    // A mine is flagged already, and a guess has nothing to work out.
    ...(hint.kind === "safe" && hint.phrase.key !== "start" ? [nudge(hint)] : []),
    ...(wrong ? [wrongFlag(wrong, others.length + 1)] : []),
    ...stepSlides(hint.steps, seen),
    answer(hint, seen),
  ];
}

/** Many cells at once, so it gives no reason for any one of them. */
function assist(hint: Hint, seen: Seen): Slide {
  if (hint.kind === "guess" || hint.phrase.key === "start") return answer(hint, seen);
  const wrong = hint.wrong_flags.length;
  const sentences =
    hint.kind === "safe"
      ? [t("assistSafe", { count: hint.safe?.length ?? 0 }), wrong > 0 && t("assistWrong", { count: wrong })]
      : [t(isFlagged(seen, hint) ? "assistMines" : "noFlagsLeft")];
  const marks: Marks = hint.kind === "safe" ? [[hint.wrong_flags, "wrong"]] : [[[[hint.x, hint.y]], "mine"]];
  return { kind: hint.kind, at: { x: hint.x, y: hint.y }, marks, sentences };
}

/** It has made its move, and taken the wrong flags off. */
function autoplay(hint: Hint, seen: Seen): Slide {
  const slide = reasoning(hint, seen);
  const count = hint.wrong_flags.length;
  if (count > 0) slide.sentences.push(t("flagsRemoved", { count }));
  return slide;
}

export function slidesOf(hint: Hint, mode: HintMode, seen: Seen): Slide[] {
  if (mode === "hint") return walk(hint, seen);
  return [mode === "assist" ? assist(hint, seen) : autoplay(hint, seen)];
}

export function peekSlide({ x, y }: Point, mine: boolean): Slide {
  const kind = mine ? "mine" : "safe";
  return { kind, at: { x, y }, marks: [[[[x, y]], kind]], sentences: [t(mine ? "peekedMine" : "peekedSafe")] };
}

export const wordsOf = ({ sentences }: Slide): string => sentences.filter(Boolean).join(" ");

/** For the ear, which needs the place as well. */
export const spokenWordsOf = (slide: Slide): string =>
  slide.at ? `${wordsOf(slide)} ${describePlace(slide.at)}.` : wordsOf(slide);

export const lostGuessNote = ({ probability }: Hint): string => t("autoGuessed", { percent: riskPercent(probability) });
