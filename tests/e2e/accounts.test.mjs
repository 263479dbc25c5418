import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { sql } from "./support/database.mjs";
import { loseAGame } from "./support/play.mjs";
import { assertRefused, runServer, Server } from "./support/server.mjs";

const PASSWORD = "correct horse";

test("an account keeps its history on another device, and can be exported and deleted", async (t) => {
  const server = await Server.during(t);
  const ada = await server.player();
  const { game } = await loseAGame(ada);
  assertRefused(await ada.send("sign_up", { username: "\u0410da", password: PASSWORD }), "bad_request", /username/);
  assertRefused(await ada.send("sign_up", { username: "Ada", password: "short" }), "bad_request", /8 to 128/);
  assert.equal((await ada.ask("sign_up", { username: "Ada", password: PASSWORD })).player.account, true);
  assertRefused(await ada.send("rename", { name: "Eve" }), "not_allowed");

  const phone = await server.player({ name: "Ada" });
  assert.equal(phone.welcome.player.account, false);
  assertRefused(await phone.send("sign_up", { username: "ADA", password: PASSWORD }), "username_taken");
  assertRefused(await phone.send("sign_in", { username: "ada", password: "wrong horse" }), "bad_credentials");
  const { player, token } = await phone.ask("sign_in", { username: "ada", password: PASSWORD });
  assert.equal(player.id, ada.id);
  await ada.event("replaced");

  const exported = await server.get("/api/me", { headers: { authorization: `Bearer ${token}` } });
  assert.deepEqual(
    exported.body.games.map((g) => [g.game, g.moves.length]),
    [[game, 1]],
  );
  const onDisk = readdirSync(server.dataDir)
    .map((name) => readFileSync(join(server.dataDir, name), "latin1"))
    .join();
  assert.match(onDisk, /\$argon2id\$/);
  for (const secret of [token, ada.token, PASSWORD]) assert.ok(!onDisk.includes(secret));

  await phone.ask("sign_out");
  assertRefused(await phone.send("state"), "hello_required");
  assertRefused(await phone.send("hello", { protocol: 1, token }), "bad_token");
  await phone.hello({ token: ada.token });
  assertRefused(await phone.send("delete_account", { password: "wrong horse" }), "bad_credentials");
  await phone.ask("delete_account", { password: PASSWORD });
  assertRefused(await phone.send("hello", { protocol: 1, token: ada.token }), "bad_token");
  await server.stop();
  assert.ok(!sql(server.dataDir, ".dump").includes(ada.id));
});

test("a new password signs the other devices out, also after a restart", async (t) => {
  const server = await Server.during(t);
  const [laptop, phone] = [await server.player(), await server.player()];
  const change = { password: PASSWORD, new_password: "battery staple" };
  assertRefused(await laptop.send("change_password", change), "not_allowed", /guest/);
  await laptop.ask("sign_up", { username: "Ada", password: PASSWORD });
  const { token } = await phone.ask("sign_in", { username: "Ada", password: PASSWORD });
  assertRefused(await phone.send("change_password", { ...change, password: "wrong horse" }), "bad_credentials");
  assertRefused(await phone.send("change_password", { ...change, new_password: "x" }), "bad_request", /new_password/);
  await phone.ask("change_password", change);

  async function assertChanged(server) {
    const other = await server.connect();
    assertRefused(await other.send("hello", { protocol: 1, token: laptop.token }), "bad_token");
    assert.equal((await server.player({ token })).id, laptop.id);
    await other.hello();
    assertRefused(await other.send("sign_in", { username: "Ada", password: PASSWORD }), "bad_credentials");
    await other.ask("sign_in", { username: "Ada", password: change.new_password });
  }
  await assertChanged(server);
  await server.stop();
  await assertChanged(await Server.during(t, { dataDir: server.dataDir }));
});

test("the operator resets a forgotten password", async (t) => {
  const server = await Server.during(t);
  const [ada, guest] = [await server.player(), await server.player()];
  await ada.ask("sign_up", { username: "Ada", password: PASSWORD });
  const reset = (username) => runServer(["reset-password", username, "--data-dir", server.dataDir]);
  assert.match(reset("Eve").stderr, /no account has the username "Eve"/);
  const [password] = reset("ada").stdout.match(/\w{16}$/m);
  assertRefused(await guest.send("sign_in", { username: "Ada", password: PASSWORD }), "bad_credentials");
  assert.equal((await guest.ask("sign_in", { username: "Ada", password })).player.id, ada.id);
});
