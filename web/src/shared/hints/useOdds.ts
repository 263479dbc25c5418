import { useLayoutEffect, useState } from "preact/hooks";
import { sleep } from "../../lib/util";
import type { RequestError } from "../../net/connection";
import type { Analysis, Game } from "../../net/protocol";
import { coveredGrid, indexOf, neighbours } from "../board/grid";
import { type GameState, type LiveGame, wasOvertaken } from "../game/liveGame";
import { notifyError } from "../page/notices";

/** The solver sees only covered cells, and knows nothing of what the rules promise to the first click. */
export function oddsOfFirstClick({ width, height, mines, start, first_click }: Game): number[] {
  const cells = width * height;
  if (!start) return Array(cells).fill(0);
  const grid = coveredGrid(width, height);
  const promised = first_click === "opening" ? [start, ...neighbours(grid, start)] : [start];
  const odds = Array(cells).fill(mines / (cells - promised.length));
  for (const at of promised) odds[indexOf(grid, at)] = 0;
  return odds;
}

/** The current game's probabilities, asked for again whenever its position changes, one request at a time. */
export function useOdds(game: LiveGame, { info, grid, status }: GameState, wanted: boolean): Analysis | undefined {
  const [answer, setAnswer] = useState<{ grid: GameState["grid"]; analysis?: Analysis }>();
  const [asking, setAsking] = useState(false);
  useLayoutEffect(() => {
    if (!wanted) return setAnswer(undefined);
    if (asking || answer?.grid === grid) return;
    setAsking(true);
    const promised = status === "ready" && !game.firstClickCanLose;
    game
      .request("probabilities", {})
      .then(
        (analysis) =>
          setAnswer({ grid, analysis: promised ? { ...analysis, probabilities: oddsOfFirstClick(info) } : analysis }),
        (error: RequestError) => {
          if (error.retryMs !== undefined) return sleep(error.retryMs);
          setAnswer({ grid });
          if (!wasOvertaken(error)) notifyError(error);
          return undefined;
        },
      )
      .finally(() => setAsking(false));
  }, [wanted, grid, asking]);
  return wanted ? answer?.analysis : undefined;
}
