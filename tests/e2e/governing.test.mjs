import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, runServer, Server } from "./support/server.mjs";

const ACCOUNT = { username: "Mia", password: "correct horse" };

test("the operator makes and unmakes a moderator while the server runs", async (t) => {
  const server = await Server.during(t);
  const run = (...args) => runServer(["--data-dir", server.dataDir, ...args]);
  const [mia, eve] = [await server.player(), await server.player()];
  const { recovery_code } = await mia.ask("sign_up", ACCOUNT);
  await eve.ask("report", { player: mia.id, reason: "too strict" });
  assertRefused(await mia.send("mod_reports"), "not_allowed");

  assert.match(run("grant-moderator", "nobody").stderr, /no account has the username "nobody"/);
  assert.equal(run("grant-moderator", "mia").stdout, "mia is now a moderator\n");
  assert.equal((await mia.ask("mod_reports")).reports[0].reason, "too strict");
  await mia.ask("mod_ban", { player: eve.id, reason: "a program" });
  assert.equal(await eve.closed, 1008);
  assert.equal((await mia.event("amended")).moderator, true);

  const [ban, grant] = (await mia.ask("mod_log")).actions;
  assert.deepEqual([ban.moderator.name, grant.kind, grant.moderator], ["Mia", "grant_moderator", undefined]);
  assertRefused(await mia.send("mod_undo", { action: grant.action }), "not_allowed");
  assert.equal(run("revoke-moderator", "mia").status, 0);
  assertRefused(await mia.send("mod_undo", { action: ban.action }), "not_allowed");

  assert.equal(run("reset-password", "mia").status, 0);
  const recovery = { username: "mia", recovery_code, new_password: "battery staple" };
  assertRefused(await (await server.player()).send("recover", recovery), "bad_credentials");
});

test("a private server tells a stranger no name, and keeps its code out of the log", async (t) => {
  const env = { MINEWIRE_INVITE_CODE: "otter & owl", MINEWIRE_SITE_NOTICE: "Cup on Friday" };
  const server = await Server.during(t, { env, flags: ["--site-name", "Class 7"] });
  assertRefused(await (await server.connect()).send("hello", { protocol: 1 }), "invite_required");
  const ada = await server.player({ name: "Zelda", invite: "otter & owl" });
  assert.deepEqual(ada.welcome.site, { name: "Class 7", notice: "Cup on Friday", invite: "otter & owl" });
  const { game } = await ada.ask("new_game", { layout: ["*."] });
  await ada.ask("reveal", { x: 1, y: 0 });
  const { race } = await ada.ask("race_create", { public: true });

  const headers = { Authorization: `Bearer ${ada.token}` };
  for (const path of ["/api/races", `/api/games/${game}`, `/api/games/${game}/export?format=rawvf`]) {
    assert.equal((await server.get(path)).status, 401, path);
    assert.match(JSON.stringify((await server.get(path, { headers })).body), /Zelda/, path);
  }
  assert.equal((await server.get("/api/import", { method: "POST", body: "x" })).status, 401);
  for (const path of ["/", `/race/${race}`, `/game/${game}`, "/metrics", "/healthz"]) {
    assert.doesNotMatch(JSON.stringify((await server.get(path)).body), /Zelda|otter/, path);
  }
  assert.doesNotMatch(server.log, /otter/);
});

test("a name, notice or code that cannot be shown stops the server with its cause", () => {
  for (const [flag, value, cause] of [
    ["--site-name", "x".repeat(61), /--site-name has 61 characters, but must have 1 to 60/],
    ["--site-notice", "two\nlines", /--site-notice may not hold control characters/],
    ["--invite-code", " ", /--invite-code has 0 characters/],
  ]) {
    const { status, stderr } = runServer(["--port", "0", flag, value]);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});
