import assert from "node:assert/strict";
import { test } from "node:test";
import { Server } from "../e2e/support/server.mjs";
import { newUser, runScript } from "./support/program.mjs";
import { Terminal } from "./support/terminal.mjs";

const CODE = "otter & búho+1";

test("a private server's link is enough to join, and its code is needed only once", async (t) => {
  const server = await Server.during(t, { flags: ["--invite-code", CODE] });
  const stranger = await runScript(t, ["--server", server.url]);
  assert.equal(stranger.status, 1);
  assert.match(stranger.err, /private.*--invite/);

  const user = newUser();
  assert.equal((await runScript(t, ["--server", server.url, "--invite", CODE], "", user)).status, 0);
  const host = new Terminal(t, ["--server", server.url], user);
  await host.shows(/Mines 10/);
  await host.press("b", /Leaderboard: beginner, all time.*Nobody/s);
  host.keys("q");
  await host.quit();

  const [link] = (await runScript(t, ["--server", server.url, "race"], "", user)).out.split("\n");
  assert.ok(link.endsWith(`?invite=${encodeURIComponent(CODE)}`), link);
  const guest = await runScript(t, ["join", link, "--name", "Bob"]);
  assert.deepEqual([guest.status, guest.err], [0, ""]);
  assert.match(guest.out, /~Bob/);
});

test("a forgotten password is set anew with the recovery code that signing up gave", async (t) => {
  const server = await Server.during(t);
  const terminal = new Terminal(t, ["--server", server.url]);
  await terminal.shows(/Mines 10/);
  terminal.type("muada\ncorrect horse\ncorrect horse\n");
  await terminal.shows(/Press m for your recovery code/);
  terminal.keys("m");
  const [code] = await terminal.shows(/(\w{4}-){4}\w{4}/);
  await terminal.press("o", /Minewire.* ~.*signed out/s);
  await terminal.shows(/Mines 10/);
  terminal.type(`mfada\n${code}\nbattery staple\n`);
  await terminal.shows(/The password is set/);
  terminal.type("miada\nbattery staple\n");
  await terminal.shows(/You are now @ada/);
  await terminal.quit();
});
