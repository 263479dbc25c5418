import { spawn } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { databaseIn, sql } from "../e2e/support/database.mjs";
import { ROOT, temporaryFolder } from "../e2e/support/paths.mjs";
import { Server } from "../e2e/support/server.mjs";

export const MIB = 2 ** 20;

// A move is stored with its game a minute after it was made, and only a run that is longer pays for that.
export const PAST_THE_FOLD = 62;

const EARLIER = process.env.MINEWIRE_EARLIER_SERVER;

// Its messages lack the newer fields, so the tests' client must not hold them to the schema.
if (EARLIER) process.env.MINEWIRE_EARLIER_RELEASE = "1";

/** The options that start each server: this one, and an earlier release if one is named for comparison. */
export const RELEASES = {
  Minewire: {},
  ...(EARLIER && { "Earlier release": { wrapper: ["sh", "-c", 'shift; exec "$0" "$@"', EARLIER] } }),
};

/** Starts a benchmark's program or script. `line()` gives the next line that it prints. */
export function launch(name, ...args) {
  const [program, ...first] = name.endsWith(".mjs")
    ? [process.execPath, join(dirname(fileURLToPath(import.meta.url)), name)]
    : [join(ROOT, "build/release/tests/bin", name)];
  const child = spawn(program, [...first, ...args.map(String)], { stdio: ["pipe", "pipe", "inherit"] });
  const stop = () => child.kill();
  process.once("exit", stop);
  child.once("exit", () => process.off("exit", stop));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function line() {
    const { value, done } = await lines.next();
    if (done) throw new Error(`${name} failed`);
    return value;
  }
  return { child, line };
}

/** What `use` makes of a server of its own. */
export async function withServer(options, use) {
  const server = await Server.start(options);
  try {
    return await use(server);
  } finally {
    await server.stop();
  }
}

/** User and system time over all of a process's threads, in microseconds. */
export function cpuTime({ pid }) {
  const ofThread = (id) => Number.parseInt(readFileSync(`/proc/${pid}/task/${id}/schedstat`, "utf8"), 10) / 1000;
  return readdirSync(`/proc/${pid}/task`).reduce((sum, id) => sum + ofThread(id), 0);
}

export function residentKiB({ pid }) {
  return Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1]);
}

async function counters(server) {
  return {
    cpu: cpuTime(server.child),
    commits: await server.metric?.("storage_commits_total"),
    rows: await server.metric?.("storage_rows_total"),
    ...server.moreCounters?.(),
  };
}

/** Runs the load generator against a server or a baseline, and adds what that used meanwhile to its figures. */
export const measure = (...rest) => measureWith("load", ...rest);

export async function measureWith(generator, server, mode, ...numbers) {
  const idle = residentKiB(server.child);
  const load = launch(generator, mode, server.port, ...numbers);
  await load.line();
  const before = await counters(server);
  const figures = JSON.parse(await load.line());
  const after = await counters(server);
  for (const name in after) figures[name] = after[name] - before[name];
  figures.cpuPerMove = figures.cpu / figures.moves;
  figures.residentKiB = residentKiB(server.child);
  figures.kibEach = (figures.residentKiB - idle) / numbers[0];
  load.child.stdin.end();
  return figures;
}

/** Plays the largest board for that many moves and stops short of its end. Gives the id, the count and a covered mine. */
export async function playLongGame(player, moves) {
  const board = { width: 255, height: 255, mines: 13000, seed: "long" };
  await player.ask("new_game", board);
  let result;
  for (let x = 0; !result; x++) ({ result } = await player.ask("reveal", { x, y: 0 }));
  const cells = result.layout.flatMap((row, y) => [...row].map((symbol, x) => ({ x, y, isMine: symbol === "*" })));
  const safe = cells.filter(({ isMine }) => !isMine).slice(0, -2000);
  const [mine, marked] = cells.filter(({ isMine }) => isMine).map(({ x, y }) => ({ x, y }));

  const { game } = await player.ask("new_game", board);
  const move = (i) => (safe[i] ? player.ask("reveal", safe[i]) : player.ask("flag", marked));
  for (let done = 0; done < moves; done += 1000) {
    await Promise.all(Array.from({ length: Math.min(1000, moves - done) }, (_, i) => move(done + i)));
  }
  return { game, moves, mine };
}

/** The bytes of a SQLite database's pages that are in use, wherever they lie. */
export function usedBytes(dataDir) {
  const pages = "pragma_page_count, pragma_freelist_count, pragma_page_size";
  return Number(sql(dataDir, `SELECT (page_count - freelist_count) * page_size FROM ${pages}`));
}

/** The size of a stopped server's file, against a copy that is packed tight. */
export function describeFile(dataDir) {
  const packed = databaseIn(temporaryFolder());
  sql(dataDir, `VACUUM INTO '${packed}'`);
  const [size, needed] = [databaseIn(dataDir), packed].map((file) => statSync(file).size / MIB);
  const [games, held, pages] = ["games", "held_games", "journal"].map((table) =>
    sql(dataDir, `SELECT count(*) FROM ${table}`),
  );
  return (
    `The file has ${size.toFixed(2)} MiB, ${(size / needed).toFixed(2)} times a packed copy, ` +
    `for ${games} finished games, ${held} in hand and ${pages} pages of journal`
  );
}

export function median(values) {
  return [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];
}

export function latency({ p50, p99, worst }) {
  return `median ${p50.toFixed(2)} ms, p99 ${p99.toFixed(2)} ms, worst ${worst.toFixed(1)} ms`;
}

/** Runs the parts that the command line names, or else those in `usual`. */
export async function runParts(parts, usual = Object.keys(parts)) {
  const names = process.argv.length > 2 ? process.argv.slice(2) : usual;
  const unknown = names.find((name) => !Object.hasOwn(parts, name));
  if (unknown) throw new Error(`there is no part "${unknown}"; choose from ${Object.keys(parts).join(", ")}`);
  for (const name of names) await parts[name]();
}
