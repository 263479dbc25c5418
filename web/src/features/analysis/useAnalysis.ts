import { useLayoutEffect, useState } from "preact/hooks";
import { useStore } from "../../lib/store";
import { sleep } from "../../lib/util";
import { useAnswer } from "../../net/api";
import type { RequestError } from "../../net/connection";
import { type Analysis, isOver, type Point } from "../../net/protocol";
import { type Position, rowsOf } from "../../shared/board/position";
import type { GameState, LiveGame } from "../../shared/game/liveGame";

/** Long enough that a stroke of drawing is analysed once, at its end. */
const SETTLE_MS = 120;

/** Why the solver is not being asked: it would cost the current game its ranking, or is barred during it. */
export type Obstacle = "unranks" | "barred";

function obstacleIn(state: GameState | undefined): Obstacle | undefined {
  if (!state || isOver(state.status)) return undefined;
  if (state.info.kind === "daily" || state.info.kind === "race") return "barred";
  // Before the first click there is no board yet, so the server lets that game keep its ranking.
  return state.info.rankable && state.status !== "ready" ? "unranks" : undefined;
}

/** The number that a refusal blames. Its arguments begin with that number, its column and its row. */
function culpritOf(error: RequestError | undefined): Point | undefined {
  if (error?.key !== "position_no_room" && error?.key !== "position_contradiction") return undefined;
  return { x: Number(error.args[1]), y: Number(error.args[2]) };
}

/** The solver's view of a position. Nothing is asked that would unrank a game until `accept` has been called. */
export function useAnalysis(game: LiveGame, { grid, mines }: Position, trustFlags: boolean) {
  const { connection } = game;
  const state = useStore(game.state);
  const online = useStore(connection.link) === "online";
  const [acceptedFor, setAcceptedFor] = useState<string>();
  const found = obstacleIn(state);
  const obstacle = found === "unranks" && acceptedFor === state?.info.game ? undefined : found;
  // Until the welcome, nobody knows whether there is a game in progress.
  const allowed = online && !obstacle;

  // An update does not say that a game has lost its ranking, to a pause, a hint or this view, but its state does.
  useLayoutEffect(() => {
    const refresh = () => {
      if (obstacleIn(game.state.value) === "unranks") connection.request("state", {}).catch(() => undefined);
    };
    refresh();
    return refresh;
  }, []);

  const rows = rowsOf(grid).map((row) => (trustFlags ? row.replaceAll("F", "X") : row));
  const answer = useAnswer<Analysis | undefined>(`${allowed} ${mines} ${rows}`, async (signal) => {
    await sleep(SETTLE_MS);
    if (!allowed || signal.aborted) return undefined;
    return connection.request("analyze", { mines, rows, explain: true });
  });
  return { answer, culprit: culpritOf(answer.error), obstacle, accept: () => setAcceptedFor(state?.info.game) };
}
