// The database: its size and speed with a million games, and what play writes to it.
// MINEWIRE_EARLIER_SERVER may name a release to compare with.
// usage: node store.mjs [lists|million|writes|late|crash|postgres]...
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { Postgres } from "../e2e/support/cluster.mjs";
import { sql } from "../e2e/support/database.mjs";
import { temporaryFolder } from "../e2e/support/paths.mjs";
import {
  cpuTime,
  latency,
  launch,
  MIB,
  measure,
  median,
  PAST_THE_FOLD,
  playLongGame,
  RELEASES,
  runParts,
  withServer,
} from "./support.mjs";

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

async function lists() {
  const dataDir = temporaryFolder();
  console.log(`Entering ${GAMES} Expert wins on the leaderboards...`);
  assert.deepEqual(await once(launch("fill_lists", dataDir, GAMES).child, "exit"), [0, null]);
  await withServer({ dataDir }, async (server) => {
    await server.get("/healthz");
    const longAgo = new Date(Date.now() - 30 * 86_400_000).toISOString().slice(0, 10);
    for (const query of [
      "by=time",
      "by=bbbv_s",
      "by=efficiency&period=week",
      "by=stnb&nf=true",
      "first_click=safe",
      "accounts=true",
      "by=stnb&nf=true&first_click=safe&accounts=true",
      "by=time&player=p_0000000050000",
      "by=bbbv_s&player=p_0000000050000",
      `by=bbbv_s&period=day&day=${longAgo}`,
      `by=bbbv_s&period=week&day=${longAgo}`,
    ]) {
      await timeRoute(server, query, `/api/leaderboard?level=expert&${query}`);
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
    const run = await withServer({}, (server) => measure(server, "games", 1000, rate, PAST_THE_FOLD));
    reportWrites(`SQLite, 1000 players at ${rate} moves a second`, run);
  }
}

/** The bytes that a server writes to its files for each move of a game that has had `moves` already. */
async function bytesPerMove(options, moves) {
  // The restart leaves nothing of those moves still to be written.
  const { dataDir, token, mine } = await withServer(options, async (server) => {
    const player = await server.player();
    return { ...(await playLongGame(player, moves)), dataDir: server.dataDir, token: player.token };
  });
  return withServer({ ...options, dataDir }, async (server) => {
    const written = () => Number(readFileSync(`/proc/${server.child.pid}/io`, "utf8").match(/wchar: (\d+)/)[1]);
    const player = await server.player({ token });
    const before = await delay(1000).then(written);
    for (let move = 0; move < PAST_THE_FOLD; move++) await player.ask("flag", mine).then(() => delay(1000));
    return (written() - before) / PAST_THE_FOLD;
  });
}

async function late() {
  console.log("Bytes written for a move, at one a second, after 10 moves and after 120,000:");
  const compare = async ([name, options]) => {
    const [early, late] = await Promise.all([10, 120_000].map((moves) => bytesPerMove(options, moves)));
    console.log(`  ${name}: ${early.toFixed(0)} and ${late.toFixed(0)}, or ${(late / early).toFixed(2)} times as many`);
  };
  await Promise.all(Object.entries(RELEASES).map(compare));
}

// At two moves a second, each player is on every page of the journal: as many entries as a minute at one.
async function crash() {
  const dataDir = temporaryFolder();
  const journalBytes = await withServer({ dataDir }, async (server) => {
    await measure(server, "games", 10_000, 2, 30);
    const bytes = sql(dataDir, "SELECT sum(length(entries)) FROM journal");
    await server.crash();
    return bytes;
  });
  const start = performance.now();
  await withServer({ dataDir }, async (server) => {
    await server.player();
    const seconds = (performance.now() - start) / 1000;
    assert.equal(sql(dataDir, "SELECT count(*) FROM journal"), "0");
    console.log(
      `After kill -9 with ${sql(dataDir, "SELECT count(*) FROM held_games")} games in hand and`,
      `${(journalBytes / MIB).toFixed(1)} MiB of journal, the first player is welcomed in ${seconds.toFixed(2)} s`,
    );
  });
}

function postgresCounters(database, url) {
  const processes = database.sql(url, "SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()").split("\n");
  // Autovacuum's workers come and go. Their time passes to the first process, in hundredths of a second.
  const leader = readFileSync(join(database.folder, "data/postmaster.pid"), "utf8").split("\n")[0];
  const [user, system] = readFileSync(`/proc/${leader}/stat`, "utf8").split(" ").slice(15, 17).map(Number);
  return {
    databaseCpu: processes.reduce((sum, pid) => sum + cpuTime({ pid }), (user + system) * 10_000),
    logBytes: Number(database.sql(url, "SELECT pg_current_wal_lsn() - '0/0'")),
  };
}

/** Each run has a PostgreSQL of its own, so that none pays for another's vacuum. */
async function playOnPostgres(options, players, seconds) {
  const database = new Postgres({ fsync: "on" });
  try {
    await database.create();
    const url = database.newDatabase();
    return await withServer({ ...options, flags: ["--database-url", url] }, (server) => {
      server.moreCounters = () => postgresCounters(database, url);
      return measure(server, "games", players, 1, seconds);
    });
  } finally {
    await database.destroy();
  }
}

async function postgres() {
  const players = 10_000;
  let own;
  for (const [name, options] of Object.entries(RELEASES)) {
    // The first release has no fold to wait for.
    const run = await playOnPostgres(options, players, own ? 20 : PAST_THE_FOLD);
    const databaseCpu = run.databaseCpu / run.moves;
    reportWrites(`${name} on PostgreSQL, ${players} players at one move a second`, run);
    console.log(
      `  a move takes ${run.cpuPerMove.toFixed(1)} µs of the node's CPU, ${databaseCpu.toFixed(1)} µs of the database's`,
      `and ${(run.logBytes / run.moves).toFixed(0)} bytes of its log; ${run.kibEach.toFixed(1)} KiB a player`,
    );
    if (own) console.log(`  Minewire takes ${(own / databaseCpu).toFixed(2)} of that database's CPU`);
    own ??= databaseCpu;
  }
}

await runParts({ lists, million, writes, late, crash, postgres });
