import { coveredGrid, type Grid, withChanges } from "../board/grid";
import { claims } from "../board/owners";
import type { PlayedMove, Recording } from "./recording";

/** Bounds the memory of a long game on a large board. */
const MOST_CHECKPOINTS = 64;
const OPENED = "X012345678";

/** How many of the ascending `times` are at or before `ms`. */
export function countUntil(times: readonly number[], ms: number): number {
  let [low, high] = [0, times.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((times[middle] as number) <= ms) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The board after any number of a game's moves. It applies the server's changes, and knows no rules. */
export class Timeline {
  readonly times: number[];
  private readonly stride: number;
  private readonly checkpoints: Grid[];

  constructor(private readonly game: Pick<Recording, "width" | "height" | "mines" | "moves">) {
    this.times = game.moves.map((move) => move.t_ms);
    this.stride = Math.max(32, Math.ceil(game.moves.length / MOST_CHECKPOINTS));
    this.checkpoints = [coveredGrid(game.width, game.height)];
    for (let made = this.stride; made <= game.moves.length; made += this.stride) {
      this.checkpoints.push(this.advance(this.checkpoints.length - 1, made));
    }
  }

  gridAfter(made: number): Grid {
    return this.advance(Math.floor(made / this.stride), made);
  }

  minesLeftAfter(made: number): number {
    return this.game.moves[made - 1]?.mines_left ?? this.game.mines;
  }

  private advance(checkpoint: number, made: number): Grid {
    const moves = this.game.moves.slice(checkpoint * this.stride, made);
    return withChanges(
      this.checkpoints[checkpoint] as Grid,
      moves.flatMap((move: PlayedMove) => move.changes),
    );
  }
}

/** For a co-op game: whose each cell is after any number of its moves. The opening is nobody's. */
export function ownersTimeline({ shares, moves, result, ...size }: Recording): Timeline | undefined {
  if (!shares) return undefined;
  const colours = new Map(shares.map(({ player, colour }) => [player.id, colour]));
  const owned = (index: number) =>
    index === 0 ? "" : index === moves.length - 1 && result.status === "won" ? OPENED : `F${OPENED}`;
  return new Timeline({
    ...size,
    moves: moves.map((move, index) => ({
      ...move,
      changes: claims(move.changes, colours.get(move.by ?? "") ?? 0, owned(index)),
    })),
  });
}
