import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { databaseIn } from "./support/database.mjs";
import { journalPagesOf, untilJournalHasMoves, untilSaved } from "./support/in-play.mjs";
import { SERVER, temporaryFolder } from "./support/paths.mjs";
import { startAnExpertGame } from "./support/play.mjs";
import { assertRefused, runServer, Server } from "./support/server.mjs";

/** A server, and two players whose moves are only in its journal. */
async function serverInMidGame(t) {
  const server = await Server.during(t);
  const [ada, ben] = [await server.player(), await server.player()];
  await Promise.all([ada, ben].map(startAnExpertGame));
  for (const player of [ada, ben]) await untilJournalHasMoves(server, player);
  return { server, ada, ben };
}

async function assertHasGameOf(server, { token, rows }) {
  assert.deepEqual((await server.player({ token })).rows, rows);
}

test("a backup of a running server carries the moves in its journal, as a file and as a stream", async (t) => {
  const { server, ada } = await serverInMidGame(t);
  const [copied, restored] = [temporaryFolder(), temporaryFolder()];
  assert.equal(runServer(["backup", databaseIn(copied), "--data-dir", server.dataDir]).status, 0);
  const input = spawnSync(SERVER, ["backup", "-", "--data-dir", server.dataDir]).stdout;
  assert.equal(spawnSync(SERVER, ["restore", "-", "--data-dir", restored], { input }).status, 0);
  for (const dataDir of [copied, restored]) await assertHasGameOf(await Server.during(t, { dataDir }), ada);
});

for (const state of ["runs", "has crashed"]) {
  test(`remove-player takes that player alone out of the journal of a server that ${state}`, async (t) => {
    const { server, ada, ben } = await serverInMidGame(t);
    if (state !== "runs") await server.crash();
    assert.equal(runServer(["remove-player", ada.id, "--data-dir", server.dataDir]).status, 0);
    assert.equal(journalPagesOf(server, ada), 0);
    await server.crash();

    const next = await Server.during(t, { dataDir: server.dataDir });
    assertRefused(await (await next.connect()).send("hello", { protocol: 1, token: ada.token }), "bad_token");
    await assertHasGameOf(next, ben);
  });
}

test("a removed player's last move, made before the server has heard, does not stay in the journal", async (t) => {
  const { server, ada } = await serverInMidGame(t);
  assert.equal(runServer(["remove-player", ada.id, "--data-dir", server.dataDir]).status, 0);
  ada.socket.send(JSON.stringify({ op: "flag", x: 29, y: 15 }), () => {});
  await ada.event("signed_out");
  await untilSaved(server);
  assert.equal(journalPagesOf(server, ada), 0);
});
