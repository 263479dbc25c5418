import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runDockerLine } from "../e2e/support/manual.mjs";
import { temporaryFolder } from "../e2e/support/paths.mjs";
import { assertServesThePage, containerOf, run, serve, winAGame } from "./support.mjs";

const { config } = JSON.parse(run(["buildah", "inspect", "--type", "image", "minewire"])).Docker;

/** The container shares this machine's network, so it keeps to loopback. */
function start(t, container) {
  const loopback = ["--env", "MINEWIRE_HOST=127.0.0.1", "--env", "MINEWIRE_PORT=0"];
  return serve(t, config.Entrypoint, container.exec(...loopback));
}

test("the image listens where the compose file expects, and holds no build tools", () => {
  for (const setting of ["MINEWIRE_HOST=0.0.0.0", "MINEWIRE_PORT=8080"]) assert.ok(config.Env.includes(setting));
  assert.deepEqual(Object.keys(config.Volumes), ["/data"]);
  const container = containerOf("minewire");
  for (const tool of ["g++", "node"]) {
    assert.throws(() => run([...container.exec(), "sh", "-c", `command -v ${tool}`]), { status: 127 });
  }
});

test("it serves a game without root, and is healthy only while it runs", async (t) => {
  const container = containerOf("minewire");
  const server = await start(t, container);
  assert.match(readFileSync(`/proc/${server.pid}/status`, "utf8"), /^Uid:(\s+10001){4}$/m);
  await assertServesThePage(server);
  await winAGame(server.url);

  const [kind, script] = config.Healthcheck.Test;
  assert.equal(kind, "CMD-SHELL");
  const health = [...container.exec("--env", `MINEWIRE_PORT=${new URL(server.url).port}`), "sh", "-c", script];
  assert.equal(JSON.parse(run(health)).status, "ok");
  await server.stop();
  assert.throws(() => run(health), /connect/i);
});

test("a game outlives a restart, and the documented backup restores it elsewhere", async (t) => {
  // Each container has a volume of its own, made as Docker makes one: from the image's folder, with its owner.
  const [home, elsewhere] = [containerOf("minewire"), containerOf("minewire")];
  const first = await start(t, home);
  const path = `/api/games/${await winAGame(first.url)}`;
  await first.stop();
  assert.equal((await (await start(t, home)).get(path)).status, 200);
  const host = temporaryFolder();
  const operate = (command, { exec }) => runDockerLine(command, [...exec(), ...config.Entrypoint], host);
  assert.equal(operate("backup", home).status, 0);

  const empty = await start(t, elsewhere);
  assert.equal((await empty.get(path)).status, 404);
  await empty.stop();
  assert.equal(operate("restore", elsewhere).status, 0);
  assert.equal((await (await start(t, elsewhere)).get(path)).status, 200);
});
