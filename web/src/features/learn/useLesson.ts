import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useStore } from "../../lib/store";
import type { RequestError } from "../../net/connection";
import type { LessonMessage, LessonName, Requests } from "../../net/protocol";
import { connection } from "../../net/session";
import { play } from "../../shared/audio/sounds";
import { notifyError } from "../../shared/page/notices";

export type LessonMove = Requests["lesson_move"]["fields"];

/** A step as the server last described it, and the move that it judged then. */
export interface Turn {
  step: LessonMessage;
  move?: LessonMove;
  /** The step before was done on this board a moment ago. */
  wentOn?: boolean;
}

/** Takes a lesson. The server keeps the step with the connection, so a new connection begins the step again. */
export function useLesson(lesson: LessonName) {
  const [turn, setTurn] = useState<Turn>();
  const [error, setError] = useState<RequestError>();
  const place = useRef(0);
  const waiting = useRef(false);
  const link = useStore(connection.link);
  const connected = link === "online" || link === "silent";

  async function begin(index: number, wentOn = false): Promise<void> {
    place.current = index;
    try {
      setTurn({ step: await connection.requestNow("lesson", { lesson, step: index }), wentOn });
      setError(undefined);
    } catch (refusal) {
      setError(refusal as RequestError);
    }
  }
  useLayoutEffect(() => {
    if (connected) begin(place.current);
  }, [connected]);

  async function judge(move: LessonMove): Promise<void> {
    const step = await connection.requestNow("lesson_move", move);
    if (step.judgement?.verdict === "right") play(step.done ? "hint" : move.action === "flag" ? "flag" : "click");
    // The odds that follow a guess need a look before the next step.
    if (step.done && step.board_goes_on && step.task !== "guess") await begin(step.step + 1, true);
    else setTurn({ step, move });
  }

  /** A press that comes before the last has its answer was aimed at a board that is about to change. */
  function alone(work: () => Promise<void>): void {
    if (waiting.current) return;
    waiting.current = true;
    work()
      .catch(notifyError)
      .finally(() => {
        waiting.current = false;
      });
  }

  return {
    answer: { value: error ? undefined : turn, error, retry: () => begin(place.current) },
    connected,
    move: (move: LessonMove) => alone(() => judge(move)),
    turnTo: (index: number) => alone(() => begin(index)),
    takeBack: () => turn && setTurn({ step: { ...turn.step, judgement: undefined } }),
  };
}
