import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "../../e2e/support/client.mjs";

/** Another player on `site`, who needs no browser, for the length of the test `t`. */
export async function rival(t, site, { username, ...hello } = {}) {
  const client = await Client.open(site.url.slice(0, -1));
  t.after(() => client.socket.terminate());
  await client.hello(hello);
  if (username) await client.ask("sign_up", { username, password: "long enough" });
  return client;
}

/** Plays `moves`, as in "reveal 0,0 flag 4,1", on a layout. Gives the game's id. */
export async function playMoves(client, layout, moves) {
  const { game } = await client.ask("new_game", { layout });
  for (const [, op, x, y] of moves.matchAll(/(\w+) (\d+),(\d+)/g)) await client.ask(op, { x: +x, y: +y });
  return game;
}

/** Opens the daily board's cells in reading order, which soon meets a mine. Gives the game's id. */
export async function loseDaily(client) {
  const { game, width } = await client.ask("daily_start");
  for (let cell = 0; ; cell++) {
    if ((await client.ask("reveal", { x: cell % width, y: Math.floor(cell / width) })).result) return game;
  }
}

/** Just slower than the fastest pace that is ranked for a person. */
const HUMAN_CLICK_MS = 70;

/** Clears the no-guess board that `client` has been given, asking `adviser` for safe cells. Gives the result. */
export async function clear(client, adviser, { mines, start = { x: 4, y: 4 } }) {
  let update = await client.ask("reveal", start);
  while (!update.result) {
    const [{ best }] = await Promise.all([
      adviser.ask("analyze", { mines, rows: client.rows, best: true }),
      client.welcome.player.bot || sleep(HUMAN_CLICK_MS),
    ]);
    update = await client.ask("reveal", best);
  }
  return update.result;
}

/** Wins no-guess Beginner games until one is ranked. Gives its result and id. */
export async function rankedWin(client, adviser) {
  for (;;) {
    const game = await client.ask("new_game", { no_guess: true });
    const result = await clear(client, adviser, game);
    if (result.ranked) return { ...result, game: game.game };
  }
}

/** Has `racers` race, and finish in that order. Gives the round's id. */
export async function race(racers, adviser) {
  const [host, ...others] = racers;
  const room = await host.ask("race_create", { countdown_ms: 0 });
  for (const other of others) await other.ask("race_join", { race: room.race });
  await host.ask("race_start");
  for (const racer of racers) await racer.playOut(adviser, (await racer.event("game")).mines);
  return (await host.event("race", ({ round }) => round)).round;
}

/** Options for `site.visit` that make the page this client's player. */
export const asPlayer = ({ token }) => ({
  prepare: (page) =>
    page.addInitScript(
      (token) => localStorage["minewire:/:token"] ?? localStorage.setItem("minewire:/:token", `"${token}"`),
      token,
    ),
});
