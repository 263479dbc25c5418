import { useMemo } from "preact/hooks";
import type { ReviewBody } from "../../net/protocol";
import { WholeBoard } from "../board/WholeBoard";
import { coachStrings as t } from "../coach/words";
import type { PlayedMove, Recording } from "./recording";
import { Timeline } from "./timeline";

/** The pace of a plan's clicks once the player's have run out. */
const CLICK_MS = 250;

/** The best plan, click for click at the player's pace. It goes on by itself where the game was shorter. */
export function timedPlan({ moves }: Recording, review: ReviewBody): PlayedMove[] {
  const end = moves.at(-1)?.t_ms ?? 0;
  const timeOf = (index: number) => moves[index]?.t_ms ?? end + CLICK_MS * (index + 1 - moves.length);
  return (review.figures.best_plan ?? []).map((move, index) => ({ ...move, t_ms: timeOf(index) }) as PlayedMove);
}

interface Props {
  recording: Recording;
  plan: PlayedMove[];
  made: number;
  width: number;
  height: number;
}

export function BestPlan({ recording, plan, made: clicks, ...room }: Props) {
  const timeline = useMemo(() => new Timeline({ ...recording, moves: plan }), [plan]);
  const made = Math.min(clicks, plan.length);
  const grid = useMemo(() => timeline.gridAfter(made), [timeline, made]);
  return (
    <div class={`cabinet best-plan ${made === plan.length ? "won" : ""}`}>
      <div class="hud muted">{t("planProgress", { made, total: plan.length })}</div>
      <div class="field">
        <WholeBoard grid={grid} label={t("planBoard")} follow={plan[made]} {...room} />
      </div>
    </div>
  );
}
