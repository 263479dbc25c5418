import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { ROOT } from "../e2e/support/paths.mjs";
import { Server } from "../e2e/support/server.mjs";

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
export async function measure(server, mode, ...numbers) {
  const load = launch("load", mode, server.port, ...numbers);
  await load.line();
  const before = await counters(server);
  const figures = JSON.parse(await load.line());
  const after = await counters(server);
  for (const name in after) figures[name] = after[name] - before[name];
  figures.cpuPerMove = figures.cpu / figures.moves;
  figures.residentKiB = residentKiB(server.child);
  load.child.stdin.end();
  return figures;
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
