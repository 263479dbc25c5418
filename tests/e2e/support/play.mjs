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
