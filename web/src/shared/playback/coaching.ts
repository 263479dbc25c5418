/** The coach's findings, in words and as marks on the board. */
import { strings } from "../../i18n/i18n";
import { formatSeconds, riskPercent } from "../../lib/format";
import type { Coach, Cost, Explanation, Hesitation } from "../../net/protocol";
import { describePlace } from "../board/describe";
import { coachStrings as t } from "../coach/words";
import { explain, type Marks, proofMarks } from "../hints/advice";
import type { PlayedMove } from "./recording";

const hints = strings("hints");
const replay = strings("replay");

export const tenths = (ms: number): string => (ms / 1000).toFixed(1);

/** The deduction that has a name: the hint itself, or one that it leans on. */
const namedPart = (hint: Explanation) => [hint, ...hint.steps].find(({ pattern }) => pattern);

export const hesitationAt = (coach: Coach | undefined, made: number): Hesitation | undefined =>
  coach?.hesitations.find(({ move }) => move === made);

export const hesitationMarks = ({ hint }: Hesitation): Marks =>
  hint ? [[namedPart(hint)?.because, "because"], ...proofMarks(hint)] : [];

/** What was there to be played. */
function onOffer(hint: Explanation): string {
  if (hint.kind === "guess")
    return t("onlyGuess", { place: describePlace(hint), percent: riskPercent(hint.probability) });
  const name = namedPart(hint)?.pattern;
  const sentences = [
    name && hints("pattern", { name }),
    replay("instead", { place: describePlace(hint) }),
    explain(hint),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** A few words on what a hesitation was over. */
function topicOf(hint: Explanation | undefined): string {
  if (!hint) return "";
  const name = namedPart(hint)?.pattern;
  if (name) return t("over_pattern", { name });
  const harder = [hint, ...hint.steps].find(({ reason }) => reason !== "single");
  return t(hint.kind === "guess" ? "over_guess" : harder ? "over_several" : "over_single");
}

export function costWords({ kind, time_ms, move, clicks }: Cost, coach: Coach, moves: PlayedMove[]): string {
  const hesitation = kind === "hesitation" ? hesitationAt(coach, move) : undefined;
  const at = tenths((moves[move]?.t_ms ?? 0) - (hesitation?.pause_ms ?? 0));
  return `${t(`cost_${kind}`, { seconds: tenths(time_ms), at, clicks })} ${topicOf(hesitation?.hint)}`.trim();
}

/** All that the coach has to say of the move to come. The review may have `advised` on it already. */
export function remarksOn(coach: Coach, made: number, advised: boolean): string[] {
  const hesitation = hesitationAt(coach, made);
  const wasted = coach.wasted.find(({ move }) => move === made);
  const shortcut = coach.shortcuts.find(({ moves }) => moves.includes(made));
  const remarks = [
    hesitation && t("paused", { seconds: formatSeconds(hesitation.pause_ms, 2) }),
    !advised && hesitation?.hint && onOffer(hesitation.hint),
    // The review itself says that a click changed nothing.
    wasted && wasted.kind !== "idle" && t(`waste_${wasted.kind}`),
    shortcut && t(`shorter_${shortcut.kind}`, { place: describePlace(shortcut), saved: shortcut.saved }),
  ];
  return remarks.filter((remark) => typeof remark === "string");
}
