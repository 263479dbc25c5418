import assert from "node:assert/strict";
import { test } from "node:test";
import { Server } from "../e2e/support/server.mjs";
import { startNode } from "./support/peers.mjs";
import { knownBoard, newUser, Program, tokenOf } from "./support/program.mjs";
import { Terminal } from "./support/terminal.mjs";

const SETTINGS = { level: "beginner", seed: "room", no_guess: true };

/** A room whose host is a protocol client, and who can clear its board. */
async function openRoom(server) {
  const { safe, opened } = await knownBoard(server, SETTINGS);
  const host = await server.player({ name: "Ada" });
  const { race } = await host.ask("race_create", { ...SETTINGS, countdown_ms: 0 });
  const seats = (count) => host.event("race", ({ players }) => players.length === count);
  return { host, race, seats, safe, opened };
}

async function clear(host, safe) {
  await host.event("game", ({ status }) => status === "playing");
  for (const cell of safe) if (host.rows[cell.y][cell.x] === ".") await host.ask("reveal", cell);
}

test("every request about a game names it", async (t) => {
  const server = await Server.during(t);
  const requests = [];
  const node = await startNode(t, server, { answer: (request) => void requests.push(request) });
  const { flags } = await knownBoard(server);
  const ops = ["reveal", "flag", "chord", "hint", "probabilities", "timer"];
  for (const play of [
    (args, user) => new Program(t, args, user).finish("r 4 4\nf 0 0\nc 4 4\nh\no 0 0\nt\np\n"),
    async (args, user) => {
      const terminal = new Terminal(t, args, user);
      await terminal.shows(/Mines 10/);
      await terminal.press("Space f c i t o", /Chance of a mine/);
      await terminal.press("p", /Paused/);
      await terminal.quit();
    },
  ]) {
    const user = newUser();
    await play([...flags, "--server", node.url], user);
    const { game } = (await server.player({ token: tokenOf(user) })).welcome.game;
    const named = requests.splice(0).filter(({ op }) => ops.includes(op));
    assert.deepEqual(
      new Set(named.map((request) => `${request.op} ${request.game}`)),
      new Set(ops.map((op) => `${op} ${game}`)),
    );
  }
});

test("a round sets a game aside, and leaving the room brings it back", async (t) => {
  const server = await Server.during(t);
  const own = await knownBoard(server);
  const { host, race, seats, safe, opened } = await openRoom(server);
  const terminal = new Terminal(t, [...own.flags, "--name", "Bob"]);
  await terminal.shows(/Mines 10/);
  terminal.keys("Space");
  await terminal.showsRows(own.opened);
  terminal.type(`rj${race}\n`);
  await seats(2);
  await host.ask("race_start");
  await terminal.showsRows(opened);
  terminal.click("left", ...safe);
  await terminal.shows(/You cleared the board/);

  await terminal.press("?", /How to play/);
  await clear(host, safe);
  await terminal.shows(/How to play.*The standings are out/s);
  await terminal.press("Escape", /you are number 1.*go back to your solo game/s);
  await terminal.press("x", /the game that the race set aside/);
  assert.deepEqual(terminal.rows, own.opened);
  await terminal.quit();
});

test("a script is offered its game back after the round", async (t) => {
  const server = await Server.during(t);
  const own = await knownBoard(server);
  const { host, race, seats, safe } = await openRoom(server);
  const user = newUser();
  await new Program(t, own.flags, user).finish("r 4 4");
  const script = new Program(t, ["--server", server.url, "--name", "Bob", "join", race], user);
  await seats(2);
  await host.ask("race_start");
  await script.says(/Racing/);
  script.type(`resume\n${safe.map(({ x, y }) => `r ${x} ${y}\n`).join("")}wait\nresume`);
  await script.says(/You cleared/);
  await clear(host, safe);
  await script.finish();
  assert.match(script.err, /^line 1: .*rac/);
  assert.match(
    script.out,
    /Overall:\n {2}1\. ~Bob: \d+ points?\n {2}2\. ~Ada: .*\nType resume to go back to your solo game/,
  );
  assert.deepEqual(script.boards.at(-1), own.opened);
});

test("a watcher sees names, the overall ranking beside the round's, and a round that a restart voided", async (t) => {
  const first = await Server.during(t);
  const { host, race, safe } = await openRoom(first);
  const terminal = new Terminal(t, ["--server", first.url, "--name", "Eve", "join", race, "--watch"]);
  await terminal.shows(/1 watching, with you: ~Eve/);
  const rival = await first.player({ name: "Bob" });
  await rival.ask("race_join", { race });
  for (const round of [1, 2]) {
    await host.ask("race_start");
    await clear(host, safe);
    await clear(rival, safe);
    await terminal.shows(
      new RegExp(`Points.* 1 ~Ada .* 1\\n.*Overall, ${round} rounds? +Score\\n +1 ~Ada +${round}\\n`, "s"),
    );
    if (round === 2) break;
    await host.ask("race_rematch");
    await host.ask("race_settings", { ...SETTINGS, countdown_ms: 0 });
  }
  terminal.resize(120, 24);
  await terminal.shows(/Rating +Overall, 2 rounds +Score\n +1 ~Ada .* 1 +1 ~Ada +2\n/);

  await host.ask("race_rematch");
  await host.ask("race_start");
  await terminal.shows(/Racing/);
  await first.stop();
  await Server.during(t, { dataDir: first.dataDir, port: first.port });
  await terminal.shows(/last round does not count.*Overall, 2 rounds/s);
  await terminal.quit();
});

test("a quick match waits for an opponent, and has no start for one", async (t) => {
  const server = await Server.during(t);
  const node = await startNode(t, server);
  const terminal = new Terminal(t, ["--server", node.url]);
  await terminal.shows(/Mines 10/);
  await terminal.press("r f", /Waiting for an opponent/);
  assert.doesNotMatch(terminal.text, /start/i);
  await terminal.press("Enter ?", /How to play/);
  await (await server.player()).ask("race_quick");
  await terminal.shows(/Starting in/);
  assert.ok(!node.ops.includes("race_start"));
});
