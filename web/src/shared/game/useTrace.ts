import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useStore } from "../../lib/store";
import type { RequestError } from "../../net/connection";
import { isOver } from "../../net/protocol";
import { sheetRect } from "../board/Board";
import { PathSampler, type PointerPath } from "../input/pointerPath";
import { settings } from "../page/settings";
import type { GameState, LiveGame } from "./liveGame";

/** Often enough that no request is long enough to hold up a move behind it. */
const SEND_EVERY_MS = 2000;
const MOST_POINTS_AT_ONCE = 250;
const EVENTS = ["pointermove", "pointerdown", "pointerup"] as const;

/** Records one game until the function that it returns is called. */
function record(game: LiveGame, id: string, board: HTMLElement): () => void {
  const sampler = new PathSampler();
  let state = game.state.value as GameState;
  let unsent: PointerPath = [];
  let wanted = true;

  function listen({ type, timeStamp, clientX, clientY, isPrimary }: PointerEvent): void {
    const live = wanted && (state.status === "ready" || state.status === "playing");
    if (!live || !isPrimary || (type === "pointermove" && !sampler.isDue(timeStamp))) return;
    const { left, top, width } = sheetRect(board);
    const cell = width / state.grid.width;
    if (cell > 0) sampler.add(timeStamp, (clientX - left) / cell, (clientY - top) / cell);
  }

  /** A click reaches the server's clock half a round trip late, and our reading of that clock is as late again. */
  function collect({ clockZero, status, elapsedMs }: GameState): void {
    const zero = clockZero - game.connection.quickestTripMs();
    unsent = [...unsent, ...sampler.take(zero, isOver(status) ? elapsedMs : undefined)];
  }

  function send(most = Infinity): void {
    const points = unsent.splice(0, most);
    if (!wanted || points.length === 0) return;
    game.connection.requestNow("trace", { game: id, points }).then(
      ({ full }) => (wanted &&= !full),
      ({ code }: RequestError) => {
        if (code === "offline" || code === "not_sent") unsent = [...points, ...unsent].sort(([a], [b]) => a - b);
      },
    );
  }

  const timer = setInterval(() => {
    if (state.status === "ready") return sampler.forgetOld();
    if (state.status === "playing") collect(state);
    send(MOST_POINTS_AT_ONCE);
  }, SEND_EVERY_MS);
  const unwatch = game.state.watch((next) => {
    if (next?.info.game !== id) return;
    const before = state;
    state = next;
    if (next.status === "paused" && before.status === "playing") collect(before);
    if (!isOver(next.status) || isOver(before.status)) return;
    collect(next);
    send();
  });
  for (const type of EVENTS) addEventListener(type, listen, { capture: true, passive: true });

  return () => {
    clearInterval(timer);
    unwatch();
    for (const type of EVENTS) removeEventListener(type, listen, { capture: true });
    // The player has left the view, and may come back to the game.
    if (game.state.value?.info.game !== id || state.status !== "playing" || !settings.value.recordPointer) return;
    collect(state);
    send();
  };
}

/** Sends the pointer's path over the board, for the replay of a game that one player plays. */
export function useTrace(game: LiveGame, { info }: GameState, boardRef: RefObject<HTMLElement>): void {
  const { recordPointer } = useStore(settings);
  const traced = recordPointer && ["solo", "daily", "race", "practice"].includes(info.kind) && info.game;
  useLayoutEffect(() => (traced ? record(game, traced, boardRef.current as HTMLElement) : undefined), [traced]);
}
