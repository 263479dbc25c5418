import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { Client } from "../e2e/support/client.mjs";
import { temporaryFolder } from "../e2e/support/paths.mjs";
import { Server } from "../e2e/support/server.mjs";

/** The output of a command that must succeed. */
export function run([program, ...args], options) {
  return execFileSync(program, args, { encoding: "utf8", stdio: "pipe", ...options }).trim();
}

/** Starts a server with any command line, away from the checkout, and stops it with the test `t`. */
export async function serve(t, command, wrapper = []) {
  // A wrapper need not pass signals on, so a shell tells which process the server will be.
  const [program, ...args] = [...wrapper, "sh", "-c", 'echo "pid=$$" >&2; exec "$@"', "sh", ...command];
  const server = new Server(spawn(program, args, { cwd: temporaryFolder() }));
  const [line] = await Promise.race([once(server.child.stdout, "data"), server.ended.then(() => [""])]);
  server.url = `${line}`.match(/http:\S+/)?.[0];
  assert.ok(server.url, `the server did not start: ${server.log}`);
  while (!server.log.includes("event=started")) await once(server.child.stderr, "data");
  server.pid = Number(server.log.match(/pid=(\d+)/)[1]);
  server.stop = async () => {
    if (server.child.exitCode === null) process.kill(server.pid, "SIGTERM");
    assert.equal((await server.ended)[0], 0, server.log);
  };
  t.after(server.stop);
  return server;
}

/** Wins a game without a guess, and gives its id once it is stored. */
export async function winAGame(url, options) {
  const [ada, adviser] = [await Client.open(url, options), await Client.open(url, options)];
  await Promise.all([ada.hello(), adviser.hello()]);
  const { game, start, mines } = await ada.ask("new_game", { seed: "shipping", no_guess: true });
  await ada.ask("reveal", start);
  const { result } = await ada.playOut(adviser, mines);
  assert.deepEqual([result.status, result.saved], ["won", true]);
  for (const { socket } of [ada, adviser]) socket.close();
  return game;
}

export async function assertServesThePage(server) {
  const script = (await server.get("/")).body.match(/assets\/[\w.-]+\.js/)[0];
  assert.equal((await server.get(`/${script}`)).status, 200);
}

/** A buildah container that is removed when the process ends. */
export function containerOf(image) {
  const name = run(["buildah", "from", "--pull-never", image]);
  process.on("exit", () => run(["buildah", "rm", name]));
  return { root: run(["buildah", "mount", name]), exec: (...flags) => ["buildah", "run", ...flags, name, "--"] };
}
