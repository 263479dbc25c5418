import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync, truncateSync, writeFileSync, writeSync } from "node:fs";
import { test } from "node:test";
import { databaseIn, sql } from "./support/database.mjs";
import { assertFixtureIsWhole, copyFixture, SCHEMA_VERSIONS } from "./support/fixture.mjs";
import { temporaryFolder } from "./support/paths.mjs";
import { loseAGame, startAnExpertGame } from "./support/play.mjs";
import { assertRefused, runServer, Server, until } from "./support/server.mjs";

const restart = (t, { dataDir }) => Server.during(t, { dataDir });

/** A declared bot is spared the check of its pace. */
async function winARankedGame(bot, adviser) {
  for (;;) {
    const { game } = await bot.ask("new_game", { no_guess: true });
    const opening = await bot.ask("reveal", { x: 4, y: 4 });
    const { result } = opening.result ? opening : await bot.playOut(adviser, 10);
    if (result.unranked !== "low_bbbv") return { game, ...result };
  }
}

test("every result that was announced survives kill -9 under load", async (t) => {
  let server = await Server.during(t);
  const announced = [];
  for (let crashes = 1; crashes <= 3; crashes++) {
    const players = await Promise.all(Array.from({ length: 12 }, () => server.player()));
    const play = async (player) => {
      for (let i = 0; i < 1000; i++) {
        if (announced.push(await loseAGame(player)) === crashes * 70) server.crash();
      }
    };
    await Promise.allSettled(players.map(play));
    await server.ended;
    server = await restart(t, server);
  }
  assert.ok(announced.length >= 210);
  for (const { game, saved } of announced) {
    assert.deepEqual([saved, (await server.get(`/api/games/${game}`)).body.result?.status], [true, "lost"]);
  }
});

test("a game in progress survives a restart whole, and a crash unranked", async (t) => {
  const first = await Server.during(t);
  const ada = await first.player({ name: "Ada" });
  const { elapsed_ms } = await startAnExpertGame(ada);
  await first.stop();

  const second = await restart(t, first);
  const back = await second.player({ token: ada.token });
  assert.deepEqual([back.rows, back.welcome.player.name, back.welcome.game.rankable], [ada.rows, "Ada", true]);
  assert.ok(back.welcome.game.elapsed_ms > elapsed_ms);
  const stored = () => sql(second.dataDir, "SELECT sum(length(entries)) FROM journal");
  const before = stored();
  await back.ask("flag", { x: 29, y: 15 });
  await until(() => stored() !== before);
  await second.crash();

  const afterCrash = await (await restart(t, second)).player({ token: ada.token });
  assert.deepEqual([afterCrash.rows, afterCrash.welcome.game.rankable], [back.rows, false]);
});

test("a crash spares the ranking of a daily board that was not started", async (t) => {
  const server = await Server.during(t);
  const ada = await server.player();
  const { game } = await ada.ask("daily_start");
  await until(() => sql(server.dataDir, "SELECT id FROM held_games") === game);
  await server.crash();
  const { welcome } = await (await restart(t, server)).player({ token: ada.token });
  assert.deepEqual([welcome.game.game, welcome.game.rankable], [game, true]);
});

test("a race that is cut off returns to its lobby and counts for nobody", async (t) => {
  const server = await Server.during(t);
  const [host, guest] = [await server.player(), await server.player()];
  const { race } = await host.ask("race_create", { level: "expert", countdown_ms: 0, seed: "x", penalty_ms: 7 });
  await guest.ask("race_join", { race });
  await host.ask("race_add_bot", { pace: "easy" });
  await host.ask("race_start");
  const { game } = await guest.event("game");
  await server.stop();

  const next = await restart(t, server);
  const back = await next.player({ token: host.token });
  const { phase, players, settings } = back.welcome.race;
  assert.deepEqual([phase, back.welcome.race.host, back.welcome.game], ["lobby", host.id, undefined]);
  assert.deepEqual(
    players.map((p) => [p.connected, p.computer]),
    [
      [true, undefined],
      [false, undefined],
      [true, "easy"],
    ],
  );
  assert.deepEqual([settings.level, settings.penalty_ms, settings.seed_chosen], ["expert", 7, false]);
  assert.equal((await next.get(`/api/games/${game}`)).status, 404);

  await back.ask("race_start");
  await back.event("game");
  assert.deepEqual((await next.player({ token: guest.token })).rows, back.rows);
});

async function assertFailsAndRecovers(server, cause, mend) {
  const ada = await server.player();
  const { game, saved } = await loseAGame(ada);
  assert.equal(saved, false);
  const health = await server.get("/healthz");
  assert.equal(health.status, 503);
  assertRefused(health.body, "storage_failing", cause);

  await mend();
  await until(async () => (await server.get("/healthz")).status === 200);
  assert.equal((await loseAGame(ada)).saved, true);
  assert.equal((await server.get(`/api/games/${game}`)).status, 200);
}

test("a locked database is reported, and saving resumes", async (t) => {
  const server = await Server.during(t);
  const locker = spawn("sqlite3", ["-cmd", ".timeout 5000", databaseIn(server.dataDir)]);
  t.after(() => locker.kill());
  locker.stdin.write("BEGIN IMMEDIATE; SELECT 'locked';\n");
  await once(locker.stdout, "data");
  await assertFailsAndRecovers(server, /locked/, () => locker.stdin.end());
});

test("a disk that takes no more is reported, and saving resumes", async (t) => {
  const server = await Server.during(t);
  const limitFiles = (bytes) => execFileSync("prlimit", [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
  limitFiles(1);
  await assertFailsAndRecovers(server, /disk/, () => limitFiles("unlimited"));
});

test("a newer, damaged or foreign database is refused and left untouched", async (t) => {
  const server = await Server.during(t);
  const start = (folder) => runServer(["--port", "0", "--data-dir", folder]);
  assert.match(start(server.dataDir).stderr, /another server is using/);
  await loseAGame(await server.player());
  await server.stop();

  const good = readFileSync(databaseIn(server.dataDir));
  for (const [bytes, statement, pattern] of [
    [good, "UPDATE schema_version SET version = 99", /version 99, newer/],
    [Buffer.from(good).fill(7, 3 * 4096, 9 * 4096), "", /damaged|malformed/],
    [good.subarray(0, 20000), "", /damaged|malformed/],
    [Buffer.from("a shopping list\n".repeat(50)), "", /not a database/],
    [Buffer.alloc(0), "CREATE TABLE recipes (name)", /another program/],
  ]) {
    const folder = temporaryFolder();
    writeFileSync(databaseIn(folder), bytes);
    if (statement) sql(folder, statement);
    const before = readFileSync(databaseIn(folder));
    const { status, stderr } = start(folder);
    assert.equal(status, 1);
    assert.match(stderr, pattern);
    assert.ok(readFileSync(databaseIn(folder)).equals(before));
  }
});

test("a large database is checked at the start, all but its finished games", async (t) => {
  const server = await Server.during(t);
  const { game } = await loseAGame(await server.player());
  await server.stop();
  const { dataDir } = server;
  truncateSync(databaseIn(dataDir), 257 << 20);
  const damage = (table) => {
    const page = Number(sql(dataDir, `SELECT rootpage FROM sqlite_master WHERE name = '${table}'`));
    const file = openSync(databaseIn(dataDir), "r+");
    writeSync(file, Buffer.alloc(4096, 7), 0, 4096, (page - 1) * 4096);
    closeSync(file);
  };

  damage("games");
  const again = await restart(t, server);
  assertRefused((await again.get(`/api/games/${game}`)).body, "storage_failing");
  await again.stop();

  truncateSync(databaseIn(dataDir), 257 << 20);
  damage("players");
  assert.match(runServer(["--port", "0", "--data-dir", dataDir]).stderr, /damaged|malformed/);
});

test("a backup of a running server opens as a server's data", async (t) => {
  const server = await Server.during(t);
  const { game } = await loseAGame(await server.player());
  const dataDir = temporaryFolder();
  const backUp = () => runServer(["backup", databaseIn(dataDir), "--data-dir", server.dataDir]);
  assert.equal(backUp().status, 0);
  assert.match(backUp().stderr, /exists already/);
  assert.equal((await (await restart(t, { dataDir })).get(`/api/games/${game}`)).status, 200);
});

for (const version of SCHEMA_VERSIONS) {
  test(`a database of schema version ${version} opens whole`, async (t) => {
    await assertFixtureIsWhole(await Server.during(t, { dataDir: copyFixture(version), flags: ["--guest-days", "0"] }));
  });
}

test("the operator removes an entry, and then its player", async (t) => {
  const server = await Server.during(t);
  const [bot, adviser] = [await server.player({ bot: true }), await server.player()];
  const wins = [await winARankedGame(bot, adviser), await winARankedGame(bot, adviser)];
  const listed = async () =>
    (await server.get("/api/leaderboard?no_guess=true&bots=true")).body.entries.map((e) => e.game);
  const [best, next] = wins.sort((a, b) => a.time_ms - b.time_ms).map(({ game }) => game);
  assert.deepEqual(await listed(), [best]);

  const operate = (...args) => runServer([...args, "--data-dir", server.dataDir]);
  assert.equal(operate("remove-entry", best).status, 0);
  assert.deepEqual(await listed(), [next]);
  assert.equal((await server.get(`/api/games/${best}`)).body.result.unranked, "removed");
  assert.match(operate("remove-entry", best).stderr, /no ranked game/);

  assert.equal(operate("remove-player", bot.id).status, 0);
  assert.deepEqual(await listed(), []);
  // The server notices at its next write for the player, which may have come already.
  bot.socket.send(JSON.stringify({ op: "new_game" }), () => {});
  await bot.event("signed_out");
  assert.match(operate("remove-player", bot.id).stderr, /no player/);
});

test("a stored game plays back, is reviewed and can be retried from any move", async (t) => {
  const server = await Server.during(t);
  const ada = await server.player();
  const { game } = await ada.ask("new_game", { layout: ["...*.", ".....", "...*."] });
  await ada.ask("reveal", { x: 0, y: 0 });
  await ada.ask("flag", { x: 4, y: 0, mark: "question" });
  const last = await ada.ask("reveal", { x: 3, y: 0 });

  const { moves, result } = (await server.get(`/api/games/${game}?changes=true`)).body;
  assert.deepEqual({ ...result, saved: true }, last.result);
  assert.deepEqual(moves[2], { t_ms: result.time_ms, op: "reveal", x: 3, y: 0, changes: last.changes, mines_left: 2 });
  assert.equal(moves[1].mark, "question");
  const review = (await server.get(`/api/games/${game}/review`)).body;
  assert.deepEqual(
    [review.loss, ...review.verdicts.map((v) => v.verdict)],
    ["mistake", "start", "none", "needless_guess"],
  );
  assert.equal(review.verdicts[2].instead.kind, "safe");

  const retry = await ada.ask("practice", { game, moves: 2 });
  assert.deepEqual([retry.kind, retry.rankable, retry.rows[0]], ["practice", false, "001.?"]);
  assertRefused(await ada.send("practice", { game, moves: 3 }), "bad_request", /over after 3/);
  assertRefused(await ada.send("practice", { game: retry.game }), "not_found");
});
