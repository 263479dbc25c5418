import { setTimeout as delay } from "node:timers/promises";

/** Marks the first covered cell. */
export function flagACell(player, mark = "flag") {
  const y = player.rows.findIndex((row) => row.includes("."));
  return player.ask("flag", { x: player.rows[y].indexOf("."), y, mark });
}

/** Wins on Beginner in one burst of clicks, after a wait that keeps the time possible. Gives the id and the result. */
export async function winLikeAScript(player, adviser) {
  const { game } = await player.ask("new_game", { no_guess: true });
  // A win by the first click is on no list. Any later one is, so from here on this game has to do.
  if ((await player.ask("reveal", { x: 4, y: 4 })).result) return winLikeAScript(player, adviser);
  await delay(2500);
  // Sent at once, these make a burst of three clicks in four, however short the game or slow the adviser.
  await Promise.all(Array.from({ length: 160 }, (_, i) => flagACell(player, i % 2 ? "none" : "flag")));
  return { game, ...(await player.playOut(adviser, 10)).result };
}

/** Gives the game's id and its result. */
export async function loseAGame(player) {
  const { game } = await player.ask("new_game", { layout: ["*."] });
  return { game, ...(await player.ask("reveal", { x: 0, y: 0 })).result };
}

/** Makes two moves, and gives the second's update. */
export async function startAnExpertGame(player) {
  await player.ask("new_game", { level: "expert" });
  await player.ask("reveal", { x: 9, y: 9 });
  return player.ask("flag", { x: 29, y: 0, mark: "question" });
}
