import { strings } from "../../i18n/i18n";
import { riskPercent } from "../../lib/format";
import type { Judgement, ReviewBody } from "../../net/protocol";
import { describePlace } from "../board/describe";
import { explain } from "../hints/advice";
import type { PlayedMove } from "./recording";

const t = strings("replay");

/** The verdict, with a poor guess told from a sound one. */
export const gradeOf = ({ verdict, poor }: Judgement) => (poor ? "poor_guess" : verdict);

const isNotable = ({ verdict, hit_mine }: Judgement) => verdict.endsWith("guess") || hit_mine;

/** The indices of the moves worth a look: guesses, and whatever opened a mine. */
export const keyMoves = ({ verdicts }: ReviewBody): number[] =>
  verdicts.flatMap((verdict, index) => (isNotable(verdict) ? index : []));

/** Where a review begins: before the move that lost, or else before the first guess, or else at the end. */
export function firstLook(review: ReviewBody): number {
  const moves = keyMoves(review);
  return (review.loss ? moves.at(-1) : moves[0]) ?? review.verdicts.length;
}

export function describeMove(move: PlayedMove): string {
  const cleared = move.op === "flag" && move.changes[0]?.[2] === ".";
  return `${t(cleared ? "op_unmark" : move.mark === "question" ? "op_question" : `op_${move.op}`)}, ${describePlace(move)}`;
}

/** The review's sentences on one move. */
export function judge(judgement: Judgement, move: PlayedMove): string {
  const { risk = 0, lowest_risk = risk, instead, hit_mine } = judgement;
  const verdict = gradeOf(judgement);
  const [percent, lowest] = [riskPercent(risk), riskPercent(lowest_risk)];
  const wasted = verdict === "none" && move.changes.length === 0;
  const sentences = [
    t(wasted ? "wasted" : risk === 1 ? "certainMine" : `about_${verdict}`, { percent, lowest }),
    verdict === "forced_guess" && (lowest < percent ? t("lowerRisk", { lowest }) : t("lowestRisk")),
    hit_mine && t("hitMine"),
    instead && `${t("instead", { place: describePlace(instead) })} ${explain(instead)}`,
  ];
  return sentences.filter(Boolean).join(" ");
}
