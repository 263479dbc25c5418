import { useRef, useState } from "preact/hooks";
import { formatSeconds } from "../../lib/format";
import { useStore } from "../../lib/store";
import { useAnswer } from "../../net/api";
import type { RequestError } from "../../net/connection";
import type { Point, Puzzle, PuzzleResultMessage } from "../../net/protocol";
import { connection, player } from "../../net/session";
import { play } from "../../shared/audio/sounds";
import { themeName } from "../../shared/learn/progress";
import { errorText, notifyError } from "../../shared/page/notices";
import { Button } from "../../shared/ui/controls";
import { Loaded } from "../../shared/ui/Loaded";
import type { ViewProps } from "../../shared/view";
import { learnStrings } from "./course";
import { type Answered, PuzzleStage } from "./PuzzleStage";
import { Heading } from "./Stage";

const t = learnStrings("puzzle");
const learn = learnStrings("learn");

function titleOf(theme: string | undefined): string {
  if (theme === undefined) return learn("rated");
  return theme === "mine" ? learn("mistakes") : t("drill", { name: themeName(theme) });
}

function Figures({ puzzle, result }: { puzzle: Puzzle; result: PuzzleResultMessage }) {
  const { rating, rating_change: change, time_ms, theme } = result;
  const figures = [
    change !== undefined && t("yourRating", { rating, change: change < 0 ? `−${-change}` : `+${change}` }),
    puzzle.rated && t("puzzleRating", { rating: puzzle.rating }),
    themeName(theme),
    t("seconds", { seconds: formatSeconds(time_ms, 1) }),
  ];
  return (
    <p class="muted">
      {figures.filter(Boolean).join(" · ")}{" "}
      {puzzle.from_game && <a href={`#/game/${puzzle.from_game}`}>{t("fromGame")}</a>}
    </p>
  );
}

function Solving({ puzzle, title, onNext }: { puzzle: Puzzle; title: string; onNext(): void }) {
  const [answered, setAnswered] = useState<Answered>();
  const sent = useRef(false);

  async function answer(at: Point): Promise<void> {
    if (sent.current) return;
    sent.current = true;
    try {
      const result = await connection.requestNow("puzzle_answer", { puzzle: puzzle.puzzle, ...at });
      play(result.correct ? "hint" : "explosion");
      setAnswered({ at, result });
    } catch (error) {
      sent.current = false;
      notifyError(error);
      if (["puzzle_gone", "puzzle_answered"].includes((error as RequestError).key ?? "")) onNext();
    }
  }

  const onward = (
    <Button primary data-onward icon="play" onClick={onNext}>
      {t("next")}
    </Button>
  );
  return (
    <PuzzleStage
      puzzle={puzzle}
      answered={answered}
      heading={<Heading title={title} />}
      onward={onward}
      onAnswer={answer}
    >
      {answered && <Figures puzzle={puzzle} result={answered.result} />}
    </PuzzleStage>
  );
}

/** Rated puzzles, or with `?theme=` a drill, or the player's own mistakes. */
export function PuzzleView({ query }: ViewProps) {
  const theme = query.get("theme") ?? undefined;
  const answer = useAnswer(`${useStore(player)?.id} ${theme}`, async () =>
    // Asking before the player is known would ask twice.
    player.value ? connection.request("puzzle", { theme }) : undefined,
  );
  const title = titleOf(theme);
  if (answer.value)
    return <Solving key={answer.value.puzzle} puzzle={answer.value} title={title} onNext={answer.retry} />;
  return (
    <div class="page learn-narrow">
      <Heading title={title} />
      {answer.error?.key === "no_mistakes" ? (
        <p class="placeholder">
          {errorText(answer.error)} <a href="#/">{t("playGame")}</a>
        </p>
      ) : (
        <Loaded answer={answer}>{() => null}</Loaded>
      )}
    </div>
  );
}
