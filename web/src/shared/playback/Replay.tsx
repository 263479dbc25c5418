import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { useWidth } from "../../lib/useWidth";
import type { Answer } from "../../net/api";
import type { Judgement, ReviewBody } from "../../net/protocol";
import type { Grid } from "../board/grid";
import { CABINET_FRAME, WholeBoard } from "../board/WholeBoard";
import { Digits } from "../game/Digits";
import { adviceHighlights } from "../hints/advice";
import { useRewrittenQuery } from "../page/useRewrittenQuery";
import { Loaded } from "../ui/Loaded";
import { ReviewSummary, ScrubberMarks, VerdictSign } from "./ReviewCard";
import type { PlayedMove, Recording } from "./recording";
import { describeMove, firstLook, gradeOf, judge } from "./review";
import { Transport } from "./Transport";
import { Timeline } from "./timeline";
import { usePlayback } from "./usePlayback";
import "./replay.css";

const game = strings("game");
const t = strings("replay");

/** The window's height that is kept for the title, the counters, the controls and the verdict. */
const CHROME_HEIGHT = 440;

interface Props {
  recording: Recording;
  review: Answer<ReviewBody>;
  /** `made=N` opens after N moves, and `review` at the move that mattered most. */
  query: URLSearchParams;
  /** The figures, and what can be done with the game. */
  children(position: { made: number; grid: Grid }): ComponentChildren;
}

function startOf(query: URLSearchParams, review: ReviewBody | undefined): number | undefined {
  if (query.has("made")) return Math.trunc(Number(query.get("made"))) || 0;
  return query.has("review") && review ? firstLook(review) : undefined;
}

function NextMove({ move, verdict }: { move: PlayedMove; verdict: Judgement | undefined }) {
  const signed = verdict && (verdict.hit_mine || !["none", "start", "unjudged"].includes(verdict.verdict));
  return (
    <>
      <p>
        {signed && <VerdictSign {...verdict} />}{" "}
        {verdict && verdict.verdict !== "none" && <b>{t(gradeOf(verdict))}. </b>}
        <span class="muted">{t("nextMove", { move: describeMove(move) })}</span>
      </p>
      {verdict && <p>{judge(verdict, move)}</p>}
    </>
  );
}

/** A game's playback and review. A verdict is on the move to come, so that the board is as the player saw it. */
export function Replay({ recording, review, query, children }: Props) {
  const { moves } = recording;
  const timeline = useMemo(() => new Timeline(recording), [recording]);
  const playback = usePlayback(timeline.times, startOf(query, review.value));
  const { made, playing, ms } = playback;
  const grid = useMemo(() => timeline.gridAfter(made), [timeline, made]);
  const [stageRef, width] = useWidth();
  useRewrittenQuery(playing || made === moves.length ? "" : `made=${made}`);

  const next = moves[made];
  const verdict = playing ? undefined : review.value?.verdicts[made];
  const [minesLeft, seconds] = [timeline.minesLeftAfter(made), Math.floor(ms / 1000)];
  const progress = t("progress", { made, total: moves.length });
  return (
    <div class="stage-and-side">
      <div class="stage" ref={stageRef}>
        <div class={`cabinet ${next ? "" : recording.result.status}`}>
          <div class="hud">
            <Digits role="img" value={minesLeft} label={game("minesLeft", { count: minesLeft })} />
            <span class="muted move-count">{progress}</span>
            <Digits role="timer" value={seconds} label={game("seconds", { count: seconds })} />
          </div>
          <div class="field">
            <WholeBoard
              grid={grid}
              label={t("board")}
              width={width - CABINET_FRAME}
              height={Math.max(innerHeight - CHROME_HEIGHT, innerHeight * 0.45)}
              follow={next}
              highlights={adviceHighlights(grid, verdict?.instead)}
            />
          </div>
        </div>
        <Transport playback={playback}>
          {review.value && <ScrubberMarks review={review.value} moves={moves} />}
        </Transport>
        <div class="card next-move" aria-live="polite" aria-atomic="true">
          {playing ? (
            <p class="muted">{t("pauseToReview")}</p>
          ) : next ? (
            <NextMove move={next} verdict={verdict} />
          ) : (
            <p class="muted">{t("end")}</p>
          )}
        </div>
        <p class="muted key-tips">{t("keys")}</p>
      </div>
      <div class="stack side">
        <section class="card stack review">
          <h2>{t("review")}</h2>
          <Loaded answer={review}>
            {(value) => <ReviewSummary review={value} moves={moves} playback={playback} />}
          </Loaded>
        </section>
        {children({ made, grid })}
      </div>
    </div>
  );
}
