import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { useShortcuts } from "../../lib/hooks";
import { useStore } from "../../lib/store";
import type { LessonMessage, LessonName, Pair, Point } from "../../net/protocol";
import { play } from "../../shared/audio/sounds";
import { speak } from "../../shared/audio/speech";
import type { Action } from "../../shared/board/controls";
import { describePlace } from "../../shared/board/describe";
import type { Tool } from "../../shared/board/useTouch";
import { coarsePointer } from "../../shared/game/useFit";
import { highlightsOf, type Marks } from "../../shared/hints/advice";
import { announce } from "../../shared/page/notices";
import { settings } from "../../shared/page/settings";
import { Button, Segmented } from "../../shared/ui/controls";
import { Loaded } from "../../shared/ui/Loaded";
import type { ViewProps } from "../../shared/view";
import { commentOn, gridOf } from "./comments";
import { LESSONS, learnStrings, lessonAddress, lessonTitle } from "./course";
import { Heading, Stage } from "./Stage";
import { type Turn, useLesson } from "./useLesson";

const t = learnStrings("lesson");
const steps = learnStrings("steps");
const game = strings("game");
const shell = strings("shell");

const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8];

/** For the ear, which cannot see the marks. */
function places(key: "circledAt" | "shadedAt", cells: readonly Pair[]): string {
  return cells.length > 0 ? t(key, { places: cells.map(([x, y]) => describePlace({ x, y })).join("; ") }) : "";
}

/** A task that is done has nothing more to say. */
function sentenceOf({ say, task, done, step, steps: count }: LessonMessage): string {
  if (done && task !== "read") return step === count - 1 ? t("finished") : "";
  return steps.has(say) ? steps(say) : "";
}

/** How to make the move that the step asks for, with what the player has in hand. */
function howTo({ task }: LessonMessage, touch: boolean, tool: Tool): string | undefined {
  if (task === "read" || task === "count" || task === "save") return undefined;
  const move = task === "flag" || task === "chord" ? task : "open";
  if (!touch) return t(move === "chord" && settings.value.leftChord ? "click_chord" : `mouse_${move}`);
  if (move !== "chord" && tool === "flag") return t(`flagging_${move}`);
  return t(`touch_${move}`);
}

function NumberButtons({ onPick }: { onPick(number: number): void }) {
  useShortcuts(Object.fromEntries(NUMBERS.map((number) => [number, () => onPick(number)])));
  return (
    <fieldset class="learn-numbers" aria-label={t("whichNumber")}>
      {NUMBERS.map((number) => (
        <Button key={number} onClick={() => onPick(number)}>
          {number}
        </Button>
      ))}
    </fieldset>
  );
}

function Finish({ lesson }: { lesson: LessonName }) {
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  // Numbers, flags and safe cells are all that a first game needs.
  const canPlay = LESSONS.indexOf(lesson) >= LESSONS.indexOf("safe");
  useLayoutEffect(() => play("win"), []);
  return (
    <>
      <a class="button primary" data-onward href={next ? lessonAddress(next) : "#/learn/puzzles"}>
        {next ? t("nextLesson", { title: lessonTitle(next) }) : t("toPuzzles")}
      </a>
      {canPlay && (
        <a class="button" href="#/">
          {t("toGame")}
        </a>
      )}
    </>
  );
}

function Step({ turn, lesson }: { turn: Turn; lesson: ReturnType<typeof useLesson> }) {
  const { step } = turn;
  const [chosen, choose] = useState<{ step: number; tool: Tool }>();
  const [hintedAt, hintAt] = useState<number>();
  const touch = useStore(coarsePointer);
  // Flag stays on from one flagging step to the next, and never trips up a step that asks for something else.
  const keepsTool = chosen && (chosen.step === step.step || step.task === "flag");
  const tool = keepsTool ? chosen.tool : "reveal";

  const comment = commentOn(turn);
  const wrong = comment?.tone === "wrong";
  const finished = step.done && step.step === step.steps - 1;
  const hidesNumbers = step.fresh && hintedAt !== step.step && step.task !== "save";
  const circled = hidesNumbers ? [] : step.circled;
  const grid = comment?.grid ?? gridOf(step);
  const marks: Marks = comment?.marks ?? [
    [circled, "because"],
    [step.shaded.filter(([x, y]) => step.rows[y]?.[x] === "."), "shaded"],
  ];
  const sentence = sentenceOf(step);
  const described = finished
    ? sentence
    : [sentence, places("circledAt", circled), places("shadedAt", step.shaded)].join(" ");
  const [x, y] = circled[0] ?? step.shaded[0] ?? [0, 0];
  const spotlight = useMemo(() => ({ x, y }), [step.step, x, y]);

  useLayoutEffect(() => {
    const isNew = !turn.move || finished;
    announce([comment?.words, isNew && described].filter(Boolean).join(" "));
    speak([comment?.words, isNew && sentence].filter(Boolean).join(" "));
  }, [turn, hintedAt]);

  function act(action: Action, at: Point): void {
    if (wrong) lesson.takeBack();
    else if (action !== "middle" && action !== "peek") lesson.move({ action, ...at });
  }

  const playing = !step.done && !wrong;
  const how = !step.done && (!wrong || step.task === "flag") && howTo(step, touch, tool);
  return (
    <Stage
      kind="lesson"
      heading={
        <Heading title={lessonTitle(step.lesson)}>
          <progress max={step.steps} value={step.step + Number(step.done)} aria-label={t("progress")} />
        </Heading>
      }
      prompt={
        wrong ? (
          <p class="learn-comment wrong">{comment.words}</p>
        ) : (
          <p>
            {comment?.tone === "right" && <b class="praise">{comment.words} </b>}
            {step.fresh && !step.done && <b>{t("yourTurn")} </b>}
            {sentence}
          </p>
        )
      }
      caption={[
        step.lesson !== "numbers" && game("minesLeft", { count: step.mines_left }),
        step.clicks_left !== undefined && t("clicksLeft", { count: step.clicks_left }),
      ]
        .filter(Boolean)
        .join(" · ")}
      moment={`${step.step} ${step.done} ${wrong} ${hintedAt}`}
      grid={grid}
      highlights={highlightsOf(grid, marks)}
      probabilities={step.judgement?.probabilities}
      spotlight={spotlight}
      tool={tool}
      locked={step.done || !lesson.connected}
      onAction={act}
    >
      {playing && step.task === "count" && (
        <NumberButtons onPick={(number) => lesson.move({ action: "count", x, y, number })} />
      )}
      {playing && step.lesson !== "numbers" && (
        <div class="row">
          {touch && (
            <Segmented<Tool>
              label={game("tapDoes")}
              value={tool}
              onChange={(tool) => choose({ step: step.step, tool })}
              options={[
                { value: "reveal", label: game("dig"), icon: "dig" },
                { value: "flag", label: game("flag"), icon: "flag" },
              ]}
            />
          )}
          {hidesNumbers && step.circled.length > 0 && (
            <Button icon="hint" onClick={() => hintAt(step.step)}>
              {t("where")}
            </Button>
          )}
        </div>
      )}
      {comment?.tone === "note" && <p class="learn-comment">{comment.words}</p>}
      {how && <p class="muted">{how}</p>}
      <div class="row">
        {wrong && (
          <Button primary data-onward icon="restart" onClick={lesson.takeBack}>
            {t("takeBack")}
          </Button>
        )}
        {finished && <Finish lesson={step.lesson} />}
        {step.done && !finished && (
          <Button primary data-onward icon="next" onClick={() => lesson.turnTo(step.step + 1)}>
            {t("next")}
          </Button>
        )}
      </div>
    </Stage>
  );
}

function Lesson({ name }: { name: LessonName }) {
  const lesson = useLesson(name);
  return <Loaded answer={lesson.answer}>{(turn) => <Step turn={turn} lesson={lesson} />}</Loaded>;
}

export function LessonView({ params }: ViewProps) {
  const name = LESSONS.find((lesson) => lesson === params.name);
  if (name) return <Lesson key={name} name={name} />;
  return (
    <div class="page">
      <Heading title={shell("notFound")} />
    </div>
  );
}
