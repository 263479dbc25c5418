import type { Game, Result } from "../../net/protocol";

/** The solo games that were begun with no long break between them, oldest first. */
export type Sitting = readonly {
  game: string;
  board: string;
  /** When it began, or later when it ended. */
  at: number;
  won?: boolean;
  /** Of a win that says something about the player's speed. */
  timeMs?: number;
}[];

const BREAK_MS = 30 * 60 * 1000;
const MOST_GAMES = 2000;
const AIDED: readonly Result["unranked"][] = ["help", "peek", "pause", "known_board"];

const boardOf = ({ width, height, mines, no_guess }: Game): string => [width, height, mines, no_guess].join();

const current = (sitting: Sitting, now: number): Sitting => (now - (sitting.at(-1)?.at ?? 0) > BREAK_MS ? [] : sitting);

/** Notes a game that has begun or ended. To be told of either again changes nothing. */
export function withGame(sitting: Sitting, info: Game, result: Result | undefined, now: number): Sitting {
  const known = sitting.find(({ game }) => game === info.game);
  if (known && (!result || known.won !== undefined)) return sitting;
  const won = result && result.status === "won";
  const timeMs = won && !AIDED.includes(result.unranked) ? result.time_ms : undefined;
  const others = known ? sitting.filter((game) => game !== known) : current(sitting, now);
  return [...others.slice(1 - MOST_GAMES), { game: info.game, board: boardOf(info), at: now, won, timeMs }];
}

/** Of the games on the same kind of board as `shown`, which itself counts only once it is over. */
export function summarise(sitting: Sitting, shown: Game, now: number) {
  const games = current(sitting, now).filter(
    ({ game, board, won }) => board === boardOf(shown) && (game !== shown.game || won !== undefined),
  );
  const times = games.flatMap(({ timeMs }) => timeMs ?? []);
  const meanMs = times.reduce((sum, time) => sum + time, 0) / times.length;
  return {
    played: games.length,
    won: games.filter(({ won }) => won).length,
    times: times.length > 0 ? { bestMs: Math.min(...times), meanMs } : undefined,
  };
}
