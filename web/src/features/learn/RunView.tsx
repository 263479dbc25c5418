import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { sleep } from "../../lib/util";
import type { Point, Puzzle, PuzzleRun, RunAction } from "../../net/protocol";
import { connection } from "../../net/session";
import { play } from "../../shared/audio/sounds";
import { useProgress } from "../../shared/learn/progress";
import { announce, notifyError } from "../../shared/page/notices";
import { Button, Stats } from "../../shared/ui/controls";
import { learnStrings } from "./course";
import { type Answered, PuzzleStage } from "./PuzzleStage";
import { Heading } from "./Stage";

const t = learnStrings("run");
const learn = learnStrings("learn");

/** How long a verdict stays on the board. It also keeps a double tap from answering the next puzzle. */
const VERDICT_MS = { right: 250, wrong: 800 };
const WARNING_SECONDS = 30;

type Run = PuzzleRun & { endsAt: number };
type Miss = Answered & { puzzle: Puzzle };

const timed = (run: PuzzleRun): Run => ({ ...run, endsAt: performance.now() + run.left_ms });

function Clock({ endsAt, onEnd }: { endsAt: number; onEnd(): void }) {
  const [, tick] = useState(0);
  const seconds = Math.max(0, Math.ceil((endsAt - performance.now()) / 1000));
  useEffect(() => {
    const timer = setInterval(() => tick(performance.now()), 200);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    if (seconds === WARNING_SECONDS) announce(t("warning", { seconds }));
    if (seconds === 0) onEnd();
  }, [seconds]);
  return (
    <b role="timer" class={seconds <= WARNING_SECONDS ? "learn-clock late" : "learn-clock"}>
      {`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}
    </b>
  );
}

function useRun() {
  const [run, setRun] = useState<Run>();
  const [answered, setAnswered] = useState<Answered>();
  const [misses, setMisses] = useState<Miss[]>([]);
  const sent = useRef(false);

  async function ask(action: RunAction): Promise<void> {
    const reply = await connection.request("puzzle_run", { action });
    if (action === "start") setMisses([]);
    // A run that ended before this visit is no news.
    setRun((shown) => (shown || !reply.over ? timed(reply) : undefined));
  }
  // A run goes on through a reload or a cut connection, but not through the server's restart.
  const resume = () => ask("read").catch(() => setRun(undefined));
  useLayoutEffect(() => {
    resume();
    return connection.on("welcome", resume);
  }, []);

  async function answer(puzzle: Puzzle, at: Point): Promise<void> {
    if (sent.current) return;
    sent.current = true;
    try {
      const result = await connection.requestNow("puzzle_answer", { puzzle: puzzle.puzzle, ...at });
      const next = result.run && timed(result.run);
      play(result.correct ? "click" : "explosion");
      setAnswered({ at, result });
      if (!result.correct) setMisses([...misses, { puzzle, at, result }]);
      await sleep(VERDICT_MS[result.correct ? "right" : "wrong"]);
      setRun((shown) => (shown?.over ? shown : next));
      setAnswered(undefined);
    } catch (error) {
      notifyError(error);
      resume();
    }
    sent.current = false;
  }

  return { run, answered, misses, answer, ask: (action: RunAction) => ask(action).catch(notifyError) };
}

interface SummaryProps {
  run: Run | undefined;
  misses: readonly Miss[];
  onStart(): void;
  onReview(miss: Miss): void;
}

function Summary({ run, misses, onStart, onReview }: SummaryProps) {
  const stored = useProgress().value?.best_run;
  const verdict = run && t(run.personal_best ? "newBest" : "over");
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!run) return;
    announce(`${verdict} ${t("solved")}: ${run.solved}.`);
    card.current?.focus();
  }, []);
  return (
    <div class="page learn-narrow">
      <Heading title={learn("run")} />
      <section class="card stack" ref={card} tabIndex={-1}>
        {verdict && <h2>{verdict}</h2>}
        <p>{t("rules")}</p>
        <Stats
          items={[
            run !== undefined && { label: t("solved"), value: run.solved },
            { label: t("best"), value: run?.best ?? stored ?? "–" },
          ]}
        />
        <Button primary icon="play" onClick={onStart}>
          {t(run ? "again" : "start")}
        </Button>
        {misses.map((miss, index) => (
          <Button key={miss.puzzle.puzzle} icon="search" onClick={() => onReview(miss)}>
            {t("review", { number: index + 1 })}
          </Button>
        ))}
      </section>
    </div>
  );
}

export function RunView() {
  const { run, answered, misses, answer, ask } = useRun();
  const [reviewed, review] = useState<Miss>();
  if (reviewed) {
    const back = (
      <Button data-onward onClick={() => review(undefined)}>
        {t("backToResult")}
      </Button>
    );
    return (
      <PuzzleStage
        puzzle={reviewed.puzzle}
        answered={reviewed}
        heading={<Heading title={learn("run")} />}
        onward={back}
      />
    );
  }
  const puzzle = run?.next;
  if (!run || run.over || !puzzle) {
    return <Summary run={run} misses={misses} onStart={() => ask("start")} onReview={review} />;
  }
  const heading = (
    <Heading title={t("score", { solved: run.solved, lives: run.lives })}>
      <Clock endsAt={run.endsAt} onEnd={() => ask("end")} />
    </Heading>
  );
  return (
    <PuzzleStage
      brief
      key={puzzle.puzzle}
      puzzle={puzzle}
      answered={answered}
      heading={heading}
      onAnswer={(at) => answer(puzzle, at)}
    >
      <div class="row">
        <Button icon="stop" onClick={() => ask("end")}>
          {t("stop")}
        </Button>
      </div>
    </PuzzleStage>
  );
}
