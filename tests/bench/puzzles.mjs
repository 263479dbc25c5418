// How long a puzzle takes to come, for every theme, and whether making them holds up anyone else.
import { setTimeout as sleep } from "node:timers/promises";
import { cpuTime, latency, withServer } from "./support.mjs";

const THEMES = [undefined, "single", "1-1", "1-2", "1-2-1", "1-2-2-1", "chain", "count", "mine"];
const REQUESTS = Number(process.argv[2] ?? 500);

function summary(times) {
  const at = (share) => times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1];
  return latency({ p50: at(0.5), p99: at(0.99), worst: at(1) });
}

async function timed(times, player, op, fields) {
  const start = performance.now();
  const reply = await player.ask(op, fields);
  times.push(performance.now() - start);
  return reply;
}

/** Expert games, each played by the solver for a while and then lost to guesses. */
async function makeMistakes(player) {
  for (let seed = 0; seed < 100; seed++) {
    await player.ask("new_game", { level: "expert", seed });
    let update = {};
    for (let turn = 0; turn < 8 && !update.result; turn++) update = await player.ask("hint", { mode: "auto" });
    for (let cell = 0; !update.result; cell += 7) {
      update = await player.ask("reveal", { x: cell % 30, y: Math.floor(cell / 30) % 16 });
    }
  }
}

await withServer({}, async (server) => {
  const [player, bystander] = [await server.player(), await server.player()];
  await makeMistakes(player);

  const pings = [];
  let asking = true;
  const pinging = (async () => {
    for (; asking; await sleep(5)) await timed(pings, bystander, "ping");
  })();

  console.log(`${REQUESTS} puzzles of each theme, each asked for as soon as the last is answered:`);
  for (const theme of THEMES) {
    const times = [];
    const before = cpuTime(server.child);
    for (let count = 0; count < REQUESTS; count++) {
      const { puzzle, rows, mines } = await timed(times, player, "puzzle", { theme });
      // Half right keeps the rating in the middle, but would use up the mistakes.
      const right = count % 2 === 1 && theme !== "mine";
      const { best = { x: 0, y: 0 } } = right ? await player.ask("analyze", { rows, mines, best: true }) : {};
      await player.ask("puzzle_answer", { puzzle, ...best });
    }
    const cost = (cpuTime(server.child) - before) / REQUESTS / 1000;
    console.log(`  ${(theme ?? "rated").padEnd(8)} ${summary(times)}; ${cost.toFixed(2)} ms of CPU with its answer`);
  }
  asking = false;
  await pinging;
  console.log(`Another player's pings meanwhile: ${summary(pings)}`);
});
