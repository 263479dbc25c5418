// The database: its size and speed with a million games, and what play writes to it.
// usage: node store.mjs [million|writes|postgres]...
import assert from "node:assert/strict";
import { once } from "node:events";
import { statSync } from "node:fs";
import { join } from "node:path";
import { Postgres } from "../e2e/support/cluster.mjs";
import { temporaryFolder } from "../e2e/support/paths.mjs";
import { cpuTime, latency, launch, measure, median, runParts, withServer } from "./support.mjs";

const GAMES = 1_000_000;
const LATE_PAGE = GAMES / 10 / 50 - 10;

async function timeRoute(server, name, path) {
  const times = [];
  for (let i = 0; i < 21; i++) {
    const start = performance.now();
    const { status, body } = await server.get(path);
    times.push(performance.now() - start);
    assert.ok(status === 200 && (body.entries ?? body.games ?? body.lists).length > 0, `${path} gave nothing`);
  }
  console.log(`  ${name}: first ${times[0].toFixed(1)} ms, median ${median(times).toFixed(1)} ms`);
}

async function million() {
  const dataDir = temporaryFolder();
  console.log(`Storing ${GAMES} won Expert games, which takes minutes and 2 GB...`);
  const fill = launch("fill_store", dataDir, GAMES);
  const [summary] = await Promise.all([fill.line(), once(fill.child, "exit")]);
  const { moves, rows, regular, casual } = JSON.parse(summary);
  const bytes = statSync(join(dataDir, "minewire.db")).size;
  console.log(
    `  A game of ${(moves / GAMES).toFixed(0)} moves: ${(bytes / GAMES).toFixed(0)} bytes with indexes and records,`,
    `${(rows / GAMES).toFixed(1)} rows written at its end`,
  );

  const start = performance.now();
  await withServer({ dataDir }, async (server) => {
    console.log(`  The server starts in ${(performance.now() - start).toFixed(0)} ms`);
    await server.get("/healthz"); // Node loads its HTTP client on first use
    const board = "/api/leaderboard?level=expert";
    const history = `/api/players/${regular}/games`;
    for (const [name, path] of Object.entries({
      "leaderboard, all time": board,
      "leaderboard, this week": `${board}&period=week`,
      "leaderboard, today": `${board}&period=day`,
      [`leaderboard, page ${LATE_PAGE}`]: `${board}&page=${LATE_PAGE}`,
      "profile, a few games": `/api/players/${casual}`,
      [`profile, ${GAMES / 10} games`]: `/api/players/${regular}`,
      "their history": history,
      [`their history, page ${LATE_PAGE}`]: `${history}?page=${LATE_PAGE}`,
      [`their wins, page ${LATE_PAGE}`]: `${history}?wins=expert/classic&page=${LATE_PAGE}`,
    })) {
      await timeRoute(server, name, path);
    }
  });
}

function reportWrites(heading, run) {
  const { moves, games, ms, commits, rows } = run;
  const share = (count) => `${(rows / count).toPrecision(3)} rows and ${(commits / count).toPrecision(2)} commits`;
  console.log(`${heading}: ${((1000 * commits) / ms).toFixed(1)} commits a second; ${latency(run)}`);
  console.log(`  ${share(moves)} a move; ${share(games)} a game`);
}

async function writes() {
  for (const rate of [1, 4]) {
    const run = await withServer({}, (server) => measure(server, "games", 1000, rate, 30));
    reportWrites(`SQLite, 1000 players at ${rate} moves a second`, run);
  }
}

function postgresCounters(database, url) {
  const processes = database.sql(url, "SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()").split("\n");
  return {
    databaseCpu: processes.reduce((sum, pid) => sum + cpuTime({ pid }), 0),
    logBytes: Number(database.sql(url, "SELECT pg_current_wal_lsn() - '0/0'")),
  };
}

async function postgres() {
  const database = new Postgres({ fsync: "on" });
  try {
    await database.create();
    for (const players of [1000, 5000, 10000]) {
      const url = database.newDatabase();
      const run = await withServer({ flags: ["--database-url", url] }, (server) => {
        server.moreCounters = () => postgresCounters(database, url);
        return measure(server, "games", players, 1, 30);
      });
      reportWrites(`PostgreSQL, ${players} players at one move a second`, run);
      console.log(
        `  a move takes ${run.cpuPerMove.toFixed(0)} µs of the node's CPU,`,
        `${(run.databaseCpu / run.moves).toFixed(0)} µs of the database's and ${(run.logBytes / run.moves).toFixed(0)} bytes of its log`,
      );
    }
  } finally {
    await database.destroy();
  }
}

await runParts({ million, writes, postgres });
