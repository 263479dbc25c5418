/** Turns the server's judgement of a lesson's move into words, and marks on the board. */
import { riskPercent } from "../../lib/format";
import type { Advice, LessonMessage, Pair } from "../../net/protocol";
import { type Grid, gridFromRows, indexOf, neighbours, symbolAt, withChanges } from "../../shared/board/grid";
import { explain, type Marks, proofMarks } from "../../shared/hints/advice";
import { learnStrings } from "./course";
import type { LessonMove, Turn } from "./useLesson";

const t = learnStrings("verdicts");

export interface Comment {
  /** A `wrong` move stays on show until the player takes it back. */
  tone: "right" | "note" | "wrong";
  words: string;
  /** These take the place of the step's own. */
  grid?: Grid;
  marks?: Marks;
}

/** The first lesson comes before flags, so it draws the known mines as mines. */
export const gridOf = ({ lesson, rows }: LessonMessage): Grid =>
  gridFromRows(lesson === "numbers" ? rows.map((row) => row.replaceAll("F", "*")) : rows);

const drawn = (grid: Grid, cells: readonly Pair[], symbol: string): Grid =>
  withChanges(
    grid,
    cells.map(([x, y]) => [x, y, symbol]),
  );

function whyIdle(step: LessonMessage, move: LessonMove): string {
  if (step.task === "start" || step.task === "count") return t(`idle_${step.task}`);
  const grid = gridOf(step);
  if (symbolAt(grid, move) === "F") return t("idle_flag");
  const hasWork = neighbours(grid, move).some((at) => symbolAt(grid, at) === ".");
  const knowsChords = step.task === "chord" || step.task === "save";
  return t(move.action === "chord" && hasWork && knowsChords ? "idle_chord" : "idle_open");
}

function whyWrong({ task, fresh, circled }: LessonMessage, proof: Advice): string {
  if (proof.kind === "safe") return `${t("safe")} ${explain(proof)}`;
  // Most likely the player found the mine, and only pressed the wrong way.
  const isAsked = fresh || proof.because.every(([x, y]) => circled.some((cell) => cell[0] === x && cell[1] === y));
  if (task === "flag" && isAsked) return t("mine_to_flag");
  // A hint never says this of a pair, since it would first have the safe cells opened.
  const sharesNone = proof.phrase.key === "pair_mine" && proof.phrase.shared === 0;
  return `${t("mine")} ${sharesNone ? t("no_room_elsewhere", proof.phrase) : explain(proof)}`;
}

function onGuess({ step }: Turn, move: LessonMove): Comment {
  const risks = step.judgement?.probabilities ?? [];
  const percent = riskPercent(risks[indexOf(gridOf(step), move)] ?? 0);
  const lowest = riskPercent(Math.min(...risks.filter((risk) => risk !== null)));
  return {
    tone: step.done ? "right" : "wrong",
    words: t(step.done ? "goodGuess" : "risky", { percent, lowest }),
    marks: [[[[move.x, move.y]], "shaded"]],
  };
}

export function commentOn(turn: Turn): Comment | undefined {
  const { step, move } = turn;
  if (turn.wentOn) return { tone: "right", words: t("right") };
  if (!step.judgement || !move) return undefined;
  const { verdict, proof, example, probabilities } = step.judgement;
  if (probabilities) return onGuess(turn, move);
  const grid = gridOf(step);
  const cell: Pair[] = [[move.x, move.y]];
  const flags = move.action === "flag";
  switch (verdict) {
    case "right":
      if (!step.done) return undefined;
      return { tone: "right", words: t("right"), marks: [[cell, flags ? "mine" : "safe"]] };
    case "idle":
      return { tone: "note", words: whyIdle(step, move) };
    case "aside":
      return { tone: "note", words: t(flags ? "aside_mine" : step.task === "chord" ? "aside_chord" : "aside_safe") };
    case "unproven":
      return {
        tone: "wrong",
        words: t(flags ? "unproven_flag" : "unproven_open"),
        grid: drawn(drawn(grid, example, "*"), cell, flags ? "!" : "X"),
        marks: [],
      };
    case "miscounted": {
      const mines = neighbours(grid, move).filter((at) => symbolAt(grid, at) === "*");
      const framed = mines.map(({ x, y }): Pair => [x, y]);
      const marks: Marks = [
        [framed, "mine"],
        [cell, "shaded"],
      ];
      return { tone: "wrong", words: t("miscounted"), marks };
    }
    case "wasteful": {
      const marks: Marks = [
        [step.shaded, "shaded"],
        [step.circled, "because"],
        [example, "mine"],
      ];
      return { tone: "wrong", words: t(example.length > 0 ? "wasteful_chord" : "wasteful_open"), marks };
    }
    default:
      return proof && { tone: "wrong", words: whyWrong(step, proof), marks: proofMarks(proof) };
  }
}
