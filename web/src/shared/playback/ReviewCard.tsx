import { useMemo } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { formatSeconds, riskPercent } from "../../lib/format";
import { useShortcuts } from "../../lib/hooks";
import type { Judgement, ReviewBody } from "../../net/protocol";
import { Stats } from "../ui/controls";
import type { PlayedMove } from "./recording";
import { gradeOf, keyMoves } from "./review";
import type { Playback } from "./usePlayback";

const t = strings("replay");

/** A file can hold thousands of guesses. The keys [ and ] still reach them all. */
const MOST_LISTED = 100;

/** Each kind has a sign of its own, so none depends on its colour. */
const SIGNS: Record<string, string> = { hit: "×", needless_guess: "!", poor_guess: "?!", forced_guess: "?" };

export function VerdictSign(judgement: Judgement) {
  const kind = judgement.hit_mine ? "hit" : gradeOf(judgement);
  return (
    <span class={`verdict-sign ${kind}`} aria-hidden="true">
      {SIGNS[kind] ?? "✓"}
    </span>
  );
}

export function ScrubberMarks({
  review,
  moves,
  duration,
}: {
  review: ReviewBody;
  moves: PlayedMove[];
  duration: number;
}) {
  return useMemo(
    () => (
      <>
        {keyMoves(review)
          .slice(-MOST_LISTED)
          .map((index) => (
            <span key={index} style={{ left: `${(100 * (moves[index]?.t_ms ?? 0)) / (duration || 1)}%` }}>
              <VerdictSign {...(review.verdicts[index] as Judgement)} />
            </span>
          ))}
      </>
    ),
    [review, duration],
  );
}

/** The review's summary, and a way to each move that mattered. */
export function ReviewSummary({
  review,
  moves,
  playback,
}: {
  review: ReviewBody;
  moves: PlayedMove[];
  playback: Playback;
}) {
  const { notable, counts } = useMemo(() => {
    const counts = { none: 0, start: 0, safe: 0, forced_guess: 0, poor_guess: 0, needless_guess: 0, unjudged: 0 };
    for (const judgement of review.verdicts) counts[gradeOf(judgement)]++;
    return { notable: keyMoves(review), counts };
  }, [review]);
  const { made, playing, goTo } = playback;
  useShortcuts({
    "[": () => goTo(notable.filter((index) => index < made).at(-1) ?? made),
    "]": () => goTo(notable.find((index) => index > made) ?? made),
  });

  const lostPoorly = review.verdicts.filter(({ hit_mine }) => hit_mine).at(-1)?.poor;
  const flawless = notable.length === 0 && counts.unjudged === 0;
  return (
    <>
      {review.loss && (
        <p>
          <b>{t(`loss_${review.loss}`)}</b> {t(lostPoorly ? "about_loss_poor" : `about_loss_${review.loss}`)}
        </p>
      )}
      {flawless && <p>{t("flawless")}</p>}
      <Stats
        items={[
          { label: t("count_safe"), value: counts.safe },
          { label: t("count_forced"), value: counts.forced_guess },
          counts.poor_guess > 0 && { label: t("count_poor"), value: counts.poor_guess },
          { label: t("count_needless"), value: counts.needless_guess },
          counts.unjudged > 0 && { label: t("unjudged"), value: counts.unjudged },
        ]}
      />
      {notable.length > 0 && (
        <ol class="key-moves" aria-label={t("keyMoves")}>
          {notable.slice(-MOST_LISTED).map((index) => {
            const verdict = review.verdicts[index] as Judgement;
            return (
              <li key={index}>
                <button type="button" aria-current={!playing && index === made} onClick={() => goTo(index)}>
                  <VerdictSign {...verdict} />
                  <span>
                    {t(gradeOf(verdict))}
                    {verdict.risk !== undefined && `, ${riskPercent(verdict.risk)}%`}
                    {verdict.hit_mine && <b> {t("mine")}</b>}
                  </span>
                  <span class="muted">{formatSeconds(moves[index]?.t_ms ?? 0, 2)} s</span>
                </button>
              </li>
            );
          })}
        </ol>
      )}
    </>
  );
}
