import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";
import { databaseIn, sql } from "./support/database.mjs";
import { assertFixtureIsWhole, copyFixture } from "./support/fixture.mjs";
import { runDockerLine } from "./support/manual.mjs";
import { SERVER, temporaryFolder } from "./support/paths.mjs";
import { loseAGame } from "./support/play.mjs";
import { runServer, Server } from "./support/server.mjs";

const PAGE = 4096;
const FIXTURE = readFileSync(databaseIn(copyFixture(2)));

const start = (dataDir) => runServer(["--port", "0", "--data-dir", dataDir]);
const restore = (dataDir, file, input) =>
  spawnSync(SERVER, ["--data-dir", dataDir, "restore", file], { input, encoding: "utf8" });
const contents = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);

/** A folder whose database has these bytes, after `statement`. */
function folderWith(bytes, statement) {
  const folder = temporaryFolder();
  writeFileSync(databaseIn(folder), bytes);
  if (statement) sql(folder, statement);
  return folder;
}

const bytesAfter = (bytes, statement) => readFileSync(databaseIn(folderWith(bytes, statement)));

/** A running server whose database is a megabyte, and the id of a game that is only in its write-ahead log. */
async function serverWithAGame(t) {
  const dataDir = folderWith(FIXTURE, "CREATE TABLE ballast AS SELECT randomblob(1 << 20)");
  const server = await Server.during(t, { dataDir });
  return { server, dataDir, ...(await loseAGame(await server.player())) };
}

async function assertHasGame(t, dataDir, game) {
  const server = await Server.during(t, { dataDir });
  assert.equal((await server.get(`/api/games/${game}`)).status, 200);
  await server.stop();
}

function assertFails({ status, stderr }, pattern) {
  assert.match(stderr, pattern);
  assert.equal(status, 1);
}

test("the manual's commands for Docker carry the games to a new machine, and a failure spares the last backup", async (t) => {
  const { dataDir, game } = await serverWithAGame(t);
  const [host, elsewhere] = [temporaryFolder(), temporaryFolder()];
  assert.equal(runDockerLine("backup", [SERVER, "--data-dir", dataDir], host).status, 0);
  assert.equal(statSync(join(host, "backup.db")).mode & 0o77, 0);
  const damaged = folderWith(Buffer.from(FIXTURE).fill(7, 3 * PAGE, 9 * PAGE));
  assertFails(runDockerLine("backup", [SERVER, "--data-dir", damaged], host), /damaged|malformed/);
  assertFails(runDockerLine("backup", [SERVER, "--data-dir", folderWith("")], host), /empty/);

  assert.equal(runDockerLine("restore", [SERVER, "--data-dir", elsewhere], host).status, 0);
  await assertHasGame(t, elsewhere, game);
});

test("a stream is the database of one moment, takes no room, and lets the server save meanwhile", async (t) => {
  const { server, dataDir, game } = await serverWithAGame(t);
  const before = readdirSync(dataDir);
  const backup = spawn(SERVER, ["--data-dir", dataDir, "backup", "-"]);
  const ended = once(backup, "exit");
  await once(backup.stdout, "readable");

  const later = await loseAGame(await server.player());
  assert.equal(later.saved, true);
  sql(dataDir, "DELETE FROM ballast; PRAGMA wal_checkpoint(PASSIVE)");
  assert.deepEqual([backup.exitCode, readdirSync(dataDir)], [null, before]);

  const elsewhere = temporaryFolder();
  assert.equal(restore(elsewhere, "-", await buffer(backup.stdout)).stderr, "");
  assert.equal((await ended)[0], 0);
  assert.equal(sql(elsewhere, `SELECT id FROM games WHERE id IN ('${game}', '${later.game}')`), game);
  assert.equal(sql(elsewhere, "SELECT count(*) FROM ballast"), "1");
});

test("a backup that runs out of room says so, and leaves no file", async (t) => {
  const { dataDir } = await serverWithAGame(t);
  const cwd = temporaryFolder();
  const limited = (bytes, script) =>
    spawnSync("prlimit", [`--fsize=${bytes}`, "sh", "-c", script, SERVER, "--data-dir", dataDir], {
      cwd,
      encoding: "utf8",
    });
  assertFails(limited(500000, '"$0" "$@" backup copy'), /cannot write copy/);
  assert.deepEqual(readdirSync(cwd), []);
  assertFails(limited("unlimited", '"$0" "$@" backup - >/dev/full'), /backup failed: No space/);
});

test("a restore refuses all but a whole database of ours, and changes nothing", () => {
  const dataDir = copyFixture(1);
  const before = contents(dataDir);
  const wrongIndex = `PRAGMA writable_schema = ON;
    UPDATE sqlite_master SET sql = replace(sql, '(player)', '(hash)') WHERE name = 'tokens_by_player'`;
  for (const [bytes, pattern] of [
    ["", /it is empty/],
    [bytesAfter("", "VACUUM"), /it is empty/],
    [FIXTURE.subarray(0, -1), /cut off/],
    [FIXTURE.subarray(0, 5 * PAGE), /malformed/],
    [Buffer.from(FIXTURE).fill(7, 3 * PAGE, 9 * PAGE), /damaged|malformed/],
    [bytesAfter(FIXTURE, wrongIndex), /damaged/],
    ["a shopping list\n".repeat(50), /not a database/],
    [bytesAfter("", "CREATE TABLE recipes (name)"), /another program/],
    [bytesAfter("", "CREATE TABLE schema_version AS SELECT 1 AS version"), /another program/],
    [bytesAfter(FIXTURE, "UPDATE schema_version SET version = 99"), /newer/],
  ]) {
    assertFails(restore(dataDir, "-", bytes), pattern);
    assertFails(restore(dataDir, databaseIn(folderWith(bytes))), pattern);
  }
  assertFails(restore(dataDir, join(dataDir, "absent")), /absent: No such file/);
  assertFails(restore(dataDir, temporaryFolder()), /Is a directory/);
  assert.deepEqual(contents(dataDir), before);
});

test("a restore refuses a running server, and can be undone down to the last game before a crash", async (t) => {
  const { server, dataDir, game } = await serverWithAGame(t);
  const old = databaseIn(copyFixture(1));
  assertFails(restore(dataDir, old), /another server is using .*stop it/);
  await server.crash();

  const kept = restore(dataDir, old).stdout.match(/replaces is in (.*)/)[1];
  const restored = await Server.during(t, { dataDir, flags: ["--guest-days", "0"] });
  assert.equal((await restored.get(`/api/games/${game}`)).status, 404);
  await assertFixtureIsWhole(restored);
  await restored.stop();

  assert.equal(restore(dataDir, databaseIn(kept)).status, 0);
  await assertHasGame(t, dataDir, game);
});

test("a restore replaces a damaged database too, and keeps it as it was", () => {
  const dataDir = folderWith("not a database");
  const kept = restore(dataDir, "-", FIXTURE).stdout.match(/replaces is in (.*)/)[1];
  assert.equal(readFileSync(databaseIn(kept), "utf8"), "not a database");
});

test("a server starts blank only where there has been no data, and says so", async (t) => {
  const { server, dataDir } = await serverWithAGame(t);
  await server.crash();
  assert.doesNotMatch(server.log, /database_created/);
  writeFileSync(databaseIn(dataDir), "");
  const before = contents(dataDir);
  assertFails(start(dataDir), /is empty; restore a backup/);
  assert.deepEqual(contents(dataDir), before);
  rmSync(databaseIn(dataDir));
  assertFails(start(dataDir), /minewire.db is gone/);
  assertFails(start(folderWith("", "VACUUM")), /is empty; restore a backup/);

  const interrupted = temporaryFolder();
  mkdirSync(join(interrupted, "minewire.restoring"));
  assertFails(start(interrupted), /restore was cut short/);

  const fresh = await Server.during(t);
  await fresh.stop();
  assert.match(fresh.log, /event=database_created/);
});

/** Leaves the folder as a kill would, in a transaction that has begun to change the file. */
async function killedWhileWriting(folder) {
  const writer = spawn("sqlite3", [databaseIn(folder)]);
  writer.stdin.write(`PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1;
    BEGIN; CREATE TABLE half AS SELECT randomblob(1 << 20); SELECT 'written';\n`);
  for (let output = ""; !output.includes("written"); ) output += await once(writer.stdout, "data");
  writer.kill("SIGKILL");
  await once(writer, "exit");
  assert.ok(existsSync(`${databaseIn(folder)}-journal`));
  return folder;
}

test("a kill during the first start, of a new database or a restored one, spoils no later start", async (t) => {
  const unnamed = temporaryFolder();
  mkdirSync(join(unnamed, "minewire.new"));
  copyFileSync(databaseIn(folderWith("half")), databaseIn(join(unnamed, "minewire.new")));
  for (const dataDir of [unnamed, await killedWhileWriting(temporaryFolder())]) {
    assert.equal((await loseAGame(await (await Server.during(t, { dataDir })).player())).saved, true);
  }
  const dataDir = await killedWhileWriting(copyFixture(2));
  await assertFixtureIsWhole(await Server.during(t, { dataDir, flags: ["--guest-days", "0"] }));
});
