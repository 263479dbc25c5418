// One address asks for all that the limits allow, while a player at another is timed.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { temporaryFolder } from "../../e2e/support/paths.mjs";
import { cpuTime, launch, MIB, playLongGame, usedBytes, withServer } from "../support.mjs";
import { Address } from "./address.mjs";
import { CASES, HOARDS } from "./cases.mjs";

const SECONDS = 4;
const HOARD_SECONDS = { burst: 10, after: 60 };

let longGame;

function storeLongGame() {
  return withServer({}, async (server) => {
    const player = await server.player();
    const played = await playLongGame(player, 249_000);
    await player.ask("reveal", played.mine);
    return { ...played, dataDir: server.dataDir };
  });
}

/** What `watch` makes of a server while the greedy client is at work. `watch` calls `begin` to set it off. */
async function contest(name, prepare, watch) {
  const dataDir = temporaryFolder();
  if (prepare.length > 1) {
    longGame ??= await storeLongGame();
    cpSync(longGame.dataDir, dataDir, { recursive: true });
  }
  await withServer({ dataDir, limits: true, flags: ["--trusted-proxy", "127.0.0.1"] }, async (server) => {
    const greedy = launch("greedy/client.mjs", server.port, name, JSON.stringify(longGame ?? {}));
    await greedy.line();
    const figures = await watch(server, () => greedy.child.stdin.write("\n"));
    greedy.child.stdin.end();
    console.log(`  ${name.padEnd(10)} ${figures}; ${await greedy.line()}`);
  });
}

/** Asks at a steady pace, and unless `patient` whether or not the last answer has come. Gives the waits in rising order. */
async function timeEvery(intervalMs, request, { patient = false } = {}) {
  const waits = [];
  for (const end = performance.now() + SECONDS * 1000; performance.now() < end; await delay(intervalMs)) {
    const start = performance.now();
    waits.push(request(waits.length).then(() => performance.now() - start));
    if (patient) await waits.at(-1);
  }
  return (await Promise.all(waits)).sort((a, b) => a - b);
}

async function timeAnotherPlayer(server, begin) {
  const other = new Address(server.port, "192.0.2.2");
  const [loser, learner, ...movers] = await other.guests(6);
  for (const { ask } of [learner, ...movers]) {
    await ask({ op: "new_game", level: "expert" });
    await ask({ op: "reveal", x: 9, y: 9 });
  }
  const readList = async () => assert.equal(await other.call("/api/leaderboard"), 200);
  await readList();

  const [cpu, start] = [cpuTime(server.child), performance.now()];
  begin();
  const [moves, ...rest] = await Promise.all([
    timeEvery(4, (i) => movers[i % movers.length].ask({ op: "flag", x: 29, y: 0 })),
    timeEvery(40, readList),
    timeEvery(100, () => learner.ask({ op: "hint" }), { patient: true }),
    timeEvery(200, () =>
      Promise.all(
        [
          { op: "new_game", layout: ["*."] },
          { op: "reveal", x: 0, y: 0 },
        ].map(loser.ask),
      ),
    ),
  ]);
  const cores = (cpuTime(server.child) - cpu) / (performance.now() - start) / 1000;
  const waits = [moves[Math.floor(moves.length * 0.99)], ...[moves, ...rest].map((times) => times.at(-1))];
  return `${waits.map((ms) => ms.toFixed(1).padStart(8)).join("")}; ${cores.toFixed(2)} cores`;
}

async function weighDatabase({ dataDir }, begin) {
  const { burst, after } = HOARD_SECONDS;
  const before = usedBytes(dataDir);
  begin();
  const early = await delay(burst * 1000).then(() => usedBytes(dataDir));
  const late = await delay(after * 1000).then(() => usedBytes(dataDir));
  const rate = ((late - early) / after / 1000).toFixed(0);
  return `${((early - before) / MIB).toFixed(1)} MiB in ${burst} s, then ${rate} KB a second for ${after} s`;
}

export async function greedy(names = Object.keys(CASES)) {
  console.log("Another player's waits, in ms: a move's p99, and the worst move, leaderboard, hint and stored result:");
  for (const name of names) await contest(name, CASES[name], timeAnotherPlayer);
}

export async function hoard() {
  console.log("What one address adds to the database:");
  await Promise.all(Object.entries(HOARDS).map(([name, prepare]) => contest(name, prepare, weighDatabase)));
}
