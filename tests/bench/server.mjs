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

const ROUNDS = 24;

function playGames(options, players, rate, seconds) {
  return withServer(options, (server) => measure(server, "games", players, rate, seconds));
}

async function baseline(program, mode, ...numbers) {
  const { child, line } = launch(program);
  const figures = await measure({ child, port: await line() }, mode, ...numbers);
  child.kill();
  return figures;
}

// The machine's speed drifts within seconds, so they take short turns, and each is compared within its round.
async function cost() {
  const load = [200, 0, 2];
  const peers = {
    ...Object.fromEntries(Object.entries(RELEASES).map(([name, options]) => [name, () => playGames(options, ...load)])),
    "Asio TCP echo": () => baseline("tcp_echo", "tcp", ...load),
    "Node ws": () => baseline("ws_peer.mjs", "websocket", ...load),
  };
  const names = Object.keys(peers);
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const round = {};
    for (const name of rounds.length % 2 ? [...names].reverse() : names) round[name] = await peers[name]();
    rounds.push(round);
  }
  console.log(`200 players with one move in flight each, median of ${ROUNDS} rounds:`);
  for (const name of names) {
    const rate = median(rounds.map((round) => (1000 * round[name].moves) / round[name].ms));
    const cpu = median(rounds.map((round) => round[name].cpuPerMove));
    console.log(`  ${name}: ${rate.toFixed(0)} moves a second, ${cpu.toFixed(1)} µs of CPU each`);
    if (name === "Minewire") continue;
    const shares = rounds.map((round) => round.Minewire.cpuPerMove / round[name].cpuPerMove).sort((a, b) => a - b);
    const [low, middle, high] = [1, 2, 3].map((quarter) => shares[(ROUNDS * quarter) / 4].toFixed(2));
    console.log(`    Minewire takes ${middle} of that, and ${low} to ${high} in the middle half of the rounds`);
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
