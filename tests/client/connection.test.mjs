import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { temporaryFolder } from "../e2e/support/paths.mjs";
import { Server } from "../e2e/support/server.mjs";
import { certify, movedTo, startNode, startPlainProxy, startProxy } from "./support/peers.mjs";
import { knownBoard, newUser, Program, runScript, tokenOf } from "./support/program.mjs";
import { Terminal } from "./support/terminal.mjs";

test("an unreachable server gives one line that says what to do", async (t) => {
  const proxy = await startProxy(t, null);
  proxy.cut();
  const run = await runScript(t, ["--server", `127.0.0.1:${proxy.port}`]);
  assert.match(run.err, new RegExp(`^minewire: cannot reach http://127.0.0.1:${proxy.port} .*minewire-server.*\n$`));
  assert.deepEqual([run.status, run.out], [1, ""]);
});

test("a proxy that does not pass WebSocket upgrades is named as the cause", async (t) => {
  const run = await runScript(t, ["--server", await startPlainProxy(t, await Server.during(t))]);
  assert.match(run.err, /^minewire: cannot connect to .*426.*a proxy does not pass WebSocket upgrades on\)\n$/);
  assert.equal(run.status, 1);
});

test("the token is private, one for each server, and brings the same player back", async (t) => {
  const [server, other] = [await Server.during(t), await Server.during(t)];
  const user = newUser({ XDG_STATE_HOME: temporaryFolder() });
  const folder = join(user.XDG_STATE_HOME, "minewire");
  await runScript(t, ["--server", `127.0.0.1:${server.port}`, "--name", "Ada"], "", user);
  await runScript(t, ["--server", server.url, "--name", "Eve", "--guest"], "", user);
  await runScript(t, ["--name", "Bob"], "", { ...user, MINEWIRE_URL: other.url });

  const modes = [folder, ...readdirSync(folder).map((name) => join(folder, name))].map(
    (path) => statSync(path).mode & 0o777,
  );
  assert.deepEqual(modes, [0o700, 0o600, 0o600]);
  assert.match((await runScript(t, ["--server", `ws://127.0.0.1:${server.port}/ws`, "race"], "", user)).out, /~Ada: /);
});

test("a stale token is set aside, and one that cannot be kept only warns", async (t) => {
  const server = await Server.during(t);
  const user = newUser();
  await runScript(t, ["--server", server.url], "", user);
  const stale = tokenOf(user);
  await (await server.player({ token: stale })).ask("sign_out");
  const { status, err } = await runScript(t, ["--server", server.url], "", user);
  assert.equal(status, 0);
  const [, kept] = err.match(/^minewire: .* you are a new guest; the old token is kept in (.*)\n$/);
  assert.equal(readFileSync(kept, "utf8").trim(), stale);
  assert.notEqual(tokenOf(user), stale);

  const blocked = join(user.HOME, "a file");
  writeFileSync(blocked, "");
  const run = await runScript(t, ["--server", server.url], "", newUser({ XDG_STATE_HOME: blocked }));
  assert.match(run.err, /^minewire: cannot keep your token in .*a file/);
  assert.deepEqual([run.status, run.boards.length], [0, 1]);
});

test("a first request that is told to wait is made again", async (t) => {
  const refusals = ["rate_limited", "busy"].map((code) => ({ type: "error", code, message: "wait", retry_ms: 1 }));
  const node = await startNode(t, await Server.during(t), { answer: ({ op }) => op === "new_game" && refusals.pop() });
  const run = await runScript(t, ["--server", node.url]);
  assert.deepEqual([run.status, run.err, run.boards.length, refusals], [0, "", 1, []]);
});

test("TLS needs a trusted certificate for the very host", async (t) => {
  const server = await Server.during(t);
  const { flags, opened } = await knownBoard(server);
  for (const [name, url, trusted, refusal] of [
    ["DNS:localhost", "wss://localhost", true],
    ["IP:127.0.0.1", "https://127.0.0.1", true],
    ["DNS:localhost", "https://localhost", false, /unable to get local issuer/],
    ["DNS:other.test", "https://localhost", true, /hostname mismatch/i],
    ["DNS:localhost", "https://127.0.0.1", true, /IP address mismatch/],
  ]) {
    const tls = certify(name);
    const proxy = await startProxy(t, server, tls);
    const user = newUser(trusted ? { SSL_CERT_FILE: tls.authority } : {});
    const run = await runScript(t, [...flags, "--server", `${url}:${proxy.port}`], "r 4 4", user);
    if (refusal) {
      assert.match(run.err, refusal);
      assert.deepEqual([run.status, run.out], [1, ""]);
    } else {
      assert.deepEqual([run.status, run.err, run.boards[1]], [0, "", opened]);
      assert.deepEqual(proxy.names, [name.startsWith("DNS") && "localhost"]);
    }
  }
});

test("a server with TLS cannot send the token to a node without", async (t) => {
  const server = await Server.during(t);
  const plain = await startNode(t, server);
  const front = await startNode(t, server, { answer: ({ op }) => op === "flag" && movedTo(plain.url) });
  const tls = certify("IP:127.0.0.1");
  const proxy = await startProxy(t, new URL(front.url), tls);
  const game = new Program(
    t,
    ["--server", `https://127.0.0.1:${proxy.port}`],
    newUser({ SSL_CERT_FILE: tls.authority }),
  );
  game.type("f 0 0");
  await game.says(/which has no TLS/);
  assert.deepEqual(plain.ops, []);
});

test("it follows moved without a word, and falls back when that node is gone", async (t) => {
  const server = await Server.during(t);
  const owner = await startNode(t, server);
  let owned = true;
  const front = await startNode(t, server, { answer: ({ op }) => owned && op === "flag" && movedTo(owner.url) });
  const game = new Program(t, ["--server", front.url]);
  game.type("f 0 0");
  await game.says(/Mines left: 9/);
  assert.deepEqual([owner.ops, game.err], [["hello", "flag"], ""]);

  owner.stop();
  await game.says(/Connection lost.*Reconnected/s);
  game.type("f 1 0");
  await game.says(/Reconnected.*Connection lost/s);
  owned = false;
  await game.finish();
  assert.deepEqual([game.status, game.boards.at(-1)[0]], [0, "FF......."]);
});

test("a hello is moved too", async (t) => {
  const server = await Server.during(t);
  const front = await startNode(t, server, { answer: () => movedTo(server.url) });
  const game = await runScript(t, ["--server", front.url], "f 0 0");
  assert.deepEqual([game.err, game.boards.length, front.ops], ["", 2, ["hello"]]);
});

test("a script that is told to slow down waits, and loses no line", async (t) => {
  let refusals = 1;
  const answer = ({ op }) => op === "flag" && refusals-- > 0 && { type: "error", code: "rate_limited", retry_ms: 10 };
  const node = await startNode(t, await Server.during(t), { answer });
  const game = await runScript(t, ["--server", node.url], "f 0 0");
  assert.deepEqual([game.err, game.boards.at(-1)[0]], ["", "F........"]);
});

test("the full screen reconnects by itself, says so, and sends no stale move", async (t) => {
  const server = await Server.during(t);
  const { flags, opened, mines } = await knownBoard(server);
  const proxy = await startProxy(t, server);
  const terminal = new Terminal(t, [...flags, "--server", `127.0.0.1:${proxy.port}`]);
  await terminal.shows(/Mines 10/);
  terminal.keys("Space");
  await terminal.showsRows(opened);
  proxy.cut();
  await terminal.shows(/Connection lost\. Reconnecting/);
  terminal.click("left", mines[0]);
  await terminal.press("?", /How to play/);
  await terminal.press("q", /Mines 10/);
  proxy.isCut = false;
  await terminal.shows(/Reconnected/);
  assert.deepEqual(terminal.rows, opened);
  await terminal.press("f", /Mines 9/);
  await terminal.quit();
});

test("once replaced, it comes back only when asked", async (t) => {
  const server = await Server.during(t);
  const user = newUser();
  const terminal = new Terminal(t, ["--server", server.url], user);
  await terminal.shows(/Mines 10/);
  const script = new Program(t, ["--server", server.url, "--level", "expert"], user);
  await terminal.shows(/playing elsewhere/);
  script.type("f 0 0");
  await script.says(/Mines left: 98/);
  await terminal.press("Enter", /Mines 98/);
  assert.deepEqual(await script.ended, [1, null]);
  assert.match(script.err, /^minewire: you are now playing elsewhere/);
  await terminal.quit();
});

test("control characters in a name never reach the terminal", async (t) => {
  const server = await Server.during(t);
  const rewrite = (frame) => frame.replaceAll("Mallory", "\\u001b[2J\\u009b1m\\u0007\\r\\u202eEve");
  const node = await startNode(t, server, { rewrite });
  const { race } = await (await server.player({ name: "Mallory" })).ask("race_create");
  const args = ["--server", node.url, "join", race];
  assert.match((await runScript(t, args)).out, /~\?\[2J\?1m\?\?\?Eve: /);
  const terminal = new Terminal(t, args);
  await terminal.shows(/~\?\[2J\?1m\?\?\?Eve /);
  await terminal.quit();
});
