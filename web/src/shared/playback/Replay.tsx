import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { remembered } from "../../lib/storage";
import { useStore } from "../../lib/store";
import { useWidth } from "../../lib/useWidth";
import type { Answer } from "../../net/api";
import type { Judgement, ReviewBody } from "../../net/protocol";
import type { Grid } from "../board/grid";
import { CABINET_FRAME, WholeBoard } from "../board/WholeBoard";
import { coachStrings } from "../coach/words";
import { AllFigures } from "../figures/AllFigures";
import { Digits } from "../game/Digits";
import { adviceHighlights, highlightsOf } from "../hints/advice";
import { useRewrittenQuery } from "../page/useRewrittenQuery";
import { Button } from "../ui/controls";
import { Loaded } from "../ui/Loaded";
import { BestPlan, timedPlan } from "./BestPlan";
import { CoachCard } from "./CoachCard";
import { hesitationAt, hesitationMarks, remarksOn } from "./coaching";
import { Overlay, RecordedPointer, SpareClickMarks } from "./overlays";
import { ReviewSummary, ScrubberMarks, VerdictSign } from "./ReviewCard";
import type { PlayedMove, Recording } from "./recording";
import { describeMove, firstLook, gradeOf, judge } from "./review";
import { Transport } from "./Transport";
import { ownersTimeline, Timeline } from "./timeline";
import { usePlayback } from "./usePlayback";
import "./replay.css";

const game = strings("game");
const t = strings("replay");

/** The window's height that is kept for the title, the counters, the controls and the verdict. */
const CHROME_HEIGHT = 440;
/** Two boards stand side by side while their cells can be this large, and else one above the other. */
const LEAST_CELL_BESIDE = 12;
const BOARD_GAP = 10;

const trailShown = remembered("trail", (stored) => stored === true);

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

const asSentence = (words: string): string => words + (/\p{Script=Han}$/u.test(words) ? "。" : ".");

function NextMove({ move, verdict }: { move: PlayedMove; verdict: Judgement | undefined }) {
  const signed = verdict && (verdict.hit_mine || !["none", "start", "unjudged"].includes(verdict.verdict));
  return (
    <>
      <p>
        {signed && <VerdictSign {...verdict} />}{" "}
        {verdict && verdict.verdict !== "none" && <b>{asSentence(t(gradeOf(verdict)))} </b>}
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
  const hands = useMemo(() => ownersTimeline(recording), [recording]);
  const [planShown, showPlan] = useState(false);
  const [marksShown, showMarks] = useState(false);
  const trail = useStore(trailShown);
  const plan = useMemo(
    () => planShown && review.value && timedPlan(recording, review.value),
    [planShown, review.value],
  );
  const times = useMemo(
    () => (plan && plan.length > moves.length ? plan.map(({ t_ms }) => t_ms) : timeline.times),
    [timeline, plan],
  );
  const playback = usePlayback(times, startOf(query, review.value));
  const { playing } = playback;
  const [made, ms] = [Math.min(playback.made, moves.length), Math.min(playback.ms, moves.at(-1)?.t_ms ?? 0)];
  const grid = useMemo(() => timeline.gridAfter(made), [timeline, made]);
  const owners = useMemo(() => hands?.gridAfter(made), [hands, made]);
  const [stageRef, width] = useWidth();
  useRewrittenQuery(playing || made === moves.length ? "" : `made=${made}`);

  const next = moves[made];
  // The coach and the figures speak of one player.
  const coach = hands ? undefined : review.value?.coach;
  const verdict = playing ? undefined : review.value?.verdicts[made];
  const hesitation = playing || verdict?.instead ? undefined : hesitationAt(coach, made);
  const remarks = coach && !playing ? remarksOn(coach, made, !hesitation) : [];
  const [minesLeft, seconds] = [timeline.minesLeftAfter(made), Math.floor(ms / 1000)];
  const progress = t("progress", { made, total: moves.length });
  const half = (width - BOARD_GAP) / 2 - CABINET_FRAME;
  const room = {
    width: plan && half >= LEAST_CELL_BESIDE * grid.width ? half : width - CABINET_FRAME,
    height: Math.max(innerHeight - CHROME_HEIGHT, innerHeight * 0.45),
  };

  /** For the coach, who may be a long way under the board. */
  function show(count: number): void {
    playback.goTo(count);
    stageRef.current?.scrollIntoView({ block: "nearest" });
  }

  return (
    <div class="stage-and-side">
      <div class="stage" ref={stageRef}>
        <div class="boards">
          <div class={`cabinet ${next ? "" : recording.result.status}`}>
            <div class="hud">
              <Digits role="img" value={minesLeft} label={game("minesLeft", { count: minesLeft })} />
              <span class="muted move-count">{progress}</span>
              <Digits role="timer" value={seconds} label={game("seconds", { count: seconds })} />
            </div>
            <div class="field">
              <WholeBoard
                grid={grid}
                owners={owners}
                label={t("board")}
                {...room}
                follow={next}
                highlights={
                  hesitation
                    ? highlightsOf(grid, hesitationMarks(hesitation))
                    : adviceHighlights(grid, verdict?.instead)
                }
                overlay={
                  <Overlay size={recording}>
                    {marksShown && coach && <SpareClickMarks coach={coach} moves={moves} />}
                    <RecordedPointer recording={recording} made={made} ms={ms} trail={trail} />
                  </Overlay>
                }
              />
            </div>
          </div>
          {plan && <BestPlan recording={recording} plan={plan} made={playback.made} {...room} />}
        </div>
        <Transport playback={playback}>
          {review.value && <ScrubberMarks review={review.value} moves={moves} duration={playback.duration} />}
        </Transport>
        <div class="card next-move" aria-live="polite" aria-atomic="true">
          {playing ? (
            <p class="muted">{t("pauseToReview")}</p>
          ) : next ? (
            <NextMove move={next} verdict={verdict} />
          ) : (
            <p class="muted">{t("end")}</p>
          )}
          {remarks.length > 0 && <p class="remarks">{remarks.join(" ")}</p>}
        </div>
        {review.value && (
          <div class="row layers">
            <Button aria-pressed={planShown} onClick={() => showPlan(!planShown)}>
              {coachStrings("plan")}
            </Button>
            {coach && coach.wasted.length + coach.shortcuts.length > 0 && (
              <Button aria-pressed={marksShown} onClick={() => showMarks(!marksShown)}>
                {coachStrings("marks")}
              </Button>
            )}
            {recording.pointer && (
              <Button aria-pressed={trail} onClick={() => trailShown.set(!trail)}>
                {coachStrings("trail")}
              </Button>
            )}
          </div>
        )}
        {marksShown && <p class="muted">{coachStrings("marksKey")}</p>}
        {planShown && <p class="muted">{coachStrings("planHelp")}</p>}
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
        {review.value && !hands && <AllFigures figures={review.value.figures} />}
      </div>
      {coach && moves.length > 1 && <CoachCard coach={coach} moves={moves} playback={{ ...playback, goTo: show }} />}
    </div>
  );
}
