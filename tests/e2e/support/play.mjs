import { setTimeout as delay } from "node:timers/promises";

/** Wins on Beginner in one burst of clicks, after a wait that keeps the time possible. Gives the id and the result. */
export async function winLikeAScript(player, adviser) {
  for (;;) {
    const { game } = await player.ask("new_game", { no_guess: true });
    if ((await player.ask("reveal", { x: 4, y: 4 })).result) continue;
    // A short game gives the judge too little to go on.
    if (player.rows.join("").replaceAll(/\d/g, "").length < 60) continue;
    await delay(2500);
    const { result } = await player.playOut(adviser, 10);
    if (result.clicks > 15 && result.unranked !== "pace") return { game, ...result };
  }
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
