import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import type { Pair, Point, Puzzle, PuzzleResultMessage } from "../../net/protocol";
import { speak } from "../../shared/audio/speech";
import type { Action } from "../../shared/board/controls";
import { canReveal, gridFromRows, symbolAt, withChanges } from "../../shared/board/grid";
import { coarsePointer } from "../../shared/game/useFit";
import { highlightsOf, type Marks } from "../../shared/hints/advice";
import { Pager, PatternLink } from "../../shared/hints/HelpControls";
import { proofSlides, type Slide, spokenWordsOf, wordsOf } from "../../shared/hints/slides";
import { announce } from "../../shared/page/notices";
import { learnStrings } from "./course";
import { Stage } from "./Stage";

const t = learnStrings("puzzle");
const game = strings("game");

export interface Answered {
  at: Point;
  result: PuzzleResultMessage;
}

/** The verdict, with every right answer ticked. */
function verdictSlide({ at, result: { correct, safe, proven_mines } }: Answered): Slide {
  const cell: Pair[] = [[at.x, at.y]];
  const mine = proven_mines.some(([x, y]) => x === at.x && y === at.y);
  const marks: Marks = [
    [cell, mine ? "mine" : "wrong"],
    [safe, "safe"],
  ];
  const sentences = [t(correct ? "right" : mine ? "mine" : "unproven"), t("ticked", { count: safe.length })];
  return { kind: correct ? "safe" : "wrong", at, marks, sentences };
}

interface Props {
  puzzle: Puzzle;
  answered: Answered | undefined;
  heading: ComponentChildren;
  /** While a run's clock goes, the verdict is only shown on the board. */
  brief?: boolean;
  /** Takes the place of the question once that is answered, where a long proof cannot push it out of view. */
  onward?: ComponentChildren;
  onAnswer?(at: Point): void;
  children?: ComponentChildren;
}

/** One puzzle: the question, and after the answer its proof step by step. Give it the puzzle's id as its key. */
export function PuzzleStage({ puzzle, answered, heading, brief, onward, onAnswer, children }: Props) {
  const given = useMemo(() => gridFromRows(puzzle.rows), [puzzle]);
  // The player's notes are question marks, so that every flag is still a proven mine.
  const [noted, setNoted] = useState(given);
  const [place, setPlace] = useState(0);
  const touch = useStore(coarsePointer);
  const minesLeft = puzzle.mines - (puzzle.rows.join("").match(/F/g)?.length ?? 0);
  const slides = answered
    ? [verdictSlide(answered), ...proofSlides(answered.result.hint, { grid: given, minesLeft })]
    : [];
  const slide = slides[place];
  const counter = game("minesLeft", { count: minesLeft });

  useLayoutEffect(() => {
    announce(slide ? spokenWordsOf(slide) : `${t("task")} ${counter}.`);
    if (slide && !brief) speak(wordsOf(slide));
  }, [answered, place]);

  function act(action: Action, at: Point): void {
    const symbol = symbolAt(noted, at);
    if (!canReveal(symbol)) return;
    if (action === "reveal") onAnswer?.(at);
    if (action === "flag") setNoted(withChanges(noted, [[at.x, at.y, symbol === "?" ? "." : "?"]]));
  }

  return (
    <Stage
      kind="puzzle"
      heading={heading}
      prompt={(answered && onward) || <p>{t("task")}</p>}
      caption={counter}
      moment={`${answered !== undefined}`}
      grid={answered ? given : noted}
      highlights={highlightsOf(given, slide?.marks ?? [])}
      spotlight={useMemo(() => slide?.at, [answered, place])}
      tool="reveal"
      locked={answered !== undefined}
      onAction={act}
    >
      {!slide && <p class="muted">{t(touch ? "touch" : "mouse")}</p>}
      {slide && !brief && (
        <div class={`learn-comment ${place > 0 ? "" : answered?.result.correct ? "right" : "wrong"}`}>
          <div class="help-bar">
            <b>{t(place > 0 ? "proof" : "seeProof")}</b>
            <Pager help={{ place, slideCount: slides.length, turnTo: (to) => slides[to] && setPlace(to) }} />
          </div>
          <p>
            {slide.pattern && <PatternLink pattern={slide.pattern} />}
            {wordsOf(slide)}
          </p>
        </div>
      )}
      {children}
    </Stage>
  );
}
