import { remembered } from "../../lib/storage";
import { type Game, isLevel, type NewGame } from "../../net/protocol";
import type { LiveGame } from "../game/liveGame";
import { type Settings, settings } from "../page/settings";

/** For a visit on which the server has no game to resume. */
export const lastLevel = remembered("level", (stored) => (isLevel(stored) ? stored : "beginner"));

/** An opening is the server's default, which unlike asking for one gives way on a board too dense for it. */
export function rulesOf({ firstClick, noGuess, grade, flagLimit, cascade }: Settings): NewGame {
  return {
    first_click: firstClick === "safe" && !noGuess ? "safe" : undefined,
    no_guess: noGuess,
    grade: noGuess && grade !== "any" ? grade : undefined,
    flag_limit: flagLimit,
    cascade,
  };
}

let lastAsked: NewGame = {};

/** The size of the game on show, or of the one that is on its way. */
export function sizeOf(game: LiveGame, shown: Game): NewGame {
  const awaited = game.starting && (lastAsked.level || lastAsked.width);
  const { level = "custom", width, height, mines } = awaited ? lastAsked : shown;
  return level === "custom" ? { width, height, mines } : { level };
}

/** Starts a game under the player's own rules, where `board` does not say otherwise. */
export async function startGame(game: LiveGame, board: NewGame): Promise<void> {
  const { flag_limit, cascade, ...drawing } = rulesOf({
    ...settings.value,
    noGuess: board.no_guess ?? settings.value.noGuess,
  });
  lastAsked = board;
  await game.start({ ...(board.code || board.layout ? {} : drawing), flag_limit, cascade, ...board });
  if (board.level) lastLevel.set(board.level);
}
