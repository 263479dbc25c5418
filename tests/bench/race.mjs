// Whole races in a full room, and a full co-op game.
import { Client } from "../e2e/support/client.mjs";
import { startProxy } from "../e2e/support/proxy.mjs";
import { latency, measure, measureWith, runParts, withServer } from "./support.mjs";

const cores = (run) => `${(run.cpu / run.ms / 1000).toFixed(2)} cores`;

async function races(mode, rate) {
  for (let round = 0; round < 2; round++) {
    const run = await withServer({}, (server) => measure(server, mode, 100, rate, 200));
    console.log(`  ${run.moves} moves: ${latency(run)}; boards within ${run.boardSpread.toFixed(2)} ms; ${cores(run)}`);
  }
}

/** Each move waits for the reply to the last, which is the play that distance costs most. */
async function timesAtTwoDistances(server) {
  const board = { level: "intermediate", no_guess: true, seed: "distance" };
  const scout = await server.player();
  let reply = await scout.ask("new_game", board);
  while (!reply.result) reply = await scout.ask("hint", { mode: "auto" });
  const safe = reply.result.layout.flatMap((row, y) =>
    [...row].flatMap((symbol, x) => (symbol === "." ? { x, y } : [])),
  );

  const endings = [];
  const proxy = await startProxy({ after: (end) => endings.push(end) }, server.url, { roundTripMs: 150 });
  const racers = [await server.player(), await (await Client.open(proxy.url.slice(0, -1))).hello()];
  const { race } = await racers[0].ask("race_create", { ...board, level_lag: true });
  await racers[1].ask("race_join", { race });
  await racers[0].ask("race_start");
  const times = await Promise.all(
    racers.map(async (racer) => {
      let update = await racer.event("game");
      for (const cell of safe) if (racer.rows[cell.y][cell.x] === ".") update = await racer.ask("reveal", cell);
      return update.result.time_ms;
    }),
  );
  for (const end of endings) end();
  return times;
}

await runParts({
  async distance() {
    const [near, far] = await withServer({}, timesAtTwoDistances);
    const apart = ((100 * Math.abs(far - near)) / far).toFixed(1);
    console.log(`The same play under level_lag: ${near} ms beside the server, ${far} ms at 150 ms; ${apart}% apart`);
  },
  async race() {
    console.log("100 racers at 10 moves a second, with 200 spectators:");
    await races("race", 10);
  },
  async watched() {
    console.log("The same, with each spectator watching 24 boards:");
    await races("watched", 10);
  },
  async together() {
    console.log("32 players in co-op at 5 moves and 10 pointer moves a second, until the others have a move:");
    for (const side of [255, 64]) {
      const run = await withServer({}, (server) => measureWith("coop_load", server, side, 32, 15));
      console.log(
        `  ${side}×${side}, ${run.moves} moves: ${latency(run)}; ${run.cpuPerMove.toFixed(0)} µs of CPU a move`,
      );
    }
  },
});
