// The cost of a move, with storage on. MINEWIRE_EARLIER_SERVER may name a release to compare with.
// usage: node server.mjs [cost|pace|crowd|most|greedy|greedy:CASE|hoard]...
import { readFileSync } from "node:fs";
import { temporaryFolder } from "../e2e/support/paths.mjs";
import { CASES } from "./greedy/cases.mjs";
import { greedy, hoard } from "./greedy/contest.mjs";
import {
  describeFile,
  latency,
  launch,
  measure,
  median,
  PAST_THE_FOLD,
  RELEASES,
  runParts,
  withServer,
} from "./support.mjs";

const ROUNDS = 5;

function playGames(options, players, rate, seconds) {
  return withServer(options, (server) => measure(server, "games", players, rate, seconds));
}

async function baseline(program, mode, ...numbers) {
  const { child, line } = launch(program);
  const figures = await measure({ child, port: await line() }, mode, ...numbers);
  child.kill();
  return figures;
}

// They take turns, so that a change in the machine's mood touches them all.
async function cost() {
  const load = [200, 0, 2];
  const peers = {
    ...Object.fromEntries(Object.entries(RELEASES).map(([name, options]) => [name, () => playGames(options, ...load)])),
    "Asio TCP echo": () => baseline("tcp_echo", "tcp", ...load),
    "Node ws": () => baseline("ws_peer.mjs", "websocket", ...load),
  };
  const runs = Object.fromEntries(Object.keys(peers).map((name) => [name, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const name in peers) runs[name].push(await peers[name]());
  }
  console.log(`200 players with one move in flight each, median of ${ROUNDS} runs:`);
  const cpuOf = (name) => median(runs[name].map((run) => run.cpuPerMove));
  for (const name in peers) {
    const rate = median(runs[name].map(({ moves, ms }) => (1000 * moves) / ms)).toFixed(0);
    const ratio = name === "Minewire" ? "" : `; Minewire takes ${(cpuOf("Minewire") / cpuOf(name)).toFixed(2)} of that`;
    console.log(`  ${name}: ${rate} moves a second, ${cpuOf(name).toFixed(1)} µs of CPU each${ratio}`);
  }
}

// A ping is the floor. Its runs come before and after, for the same reason.
async function pace() {
  const [players, dataDir] = [5000, temporaryFolder()];
  const ping = async () => (await withServer({}, (server) => measure(server, "pings", players, 1, 8))).cpuPerMove;
  const before = await ping();
  const run = await playGames({ dataDir }, players, 1, PAST_THE_FOLD);
  const after = await ping();
  reportCrowd(`${players} players at one move a second`, run);
  const ratio = (2 * run.cpuPerMove) / (before + after);
  console.log(
    `  A ping takes ${before.toFixed(1)} and ${after.toFixed(1)} µs, and a move ${ratio.toFixed(2)} times that`,
  );
  console.log(`  ${describeFile(dataDir)}`);
}

function reportCrowd(heading, run) {
  console.log(`${heading}: ${run.moves} moves, all answered; ${latency(run)}`);
  console.log(
    `  ${run.cpuPerMove.toFixed(1)} µs of CPU a move, ${run.kibEach.toFixed(1)} KiB a player,`,
    `${(run.residentKiB / 1024).toFixed(0)} MiB in all`,
  );
}

async function crowd() {
  for (const [rate, manner] of [
    [1, "at one move a second"],
    [0, "with one move in flight each"],
  ]) {
    for (const players of [1000, 10000]) {
      reportCrowd(`${players} players ${manner}`, await playGames({}, players, rate, rate ? 20 : 10));
    }
  }
}

async function most() {
  const descriptors = readFileSync("/proc/self/limits", "utf8").match(/Max open files\s+\d+\s+(\d+)/)[1];
  const players = Math.min(50_000, descriptors - 200);
  const run = await playGames({ flags: ["--max-connections", `${players + 10}`] }, players, 1, 15);
  reportCrowd(`${players} players at one move a second`, run);
}

const parts = { cost, pace, crowd, most, greedy, hoard };
const greedyCases = Object.keys(CASES).map((name) => [`greedy:${name}`, () => greedy([name])]);
await runParts({ ...parts, ...Object.fromEntries(greedyCases) }, Object.keys(parts));
