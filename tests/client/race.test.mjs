import assert from "node:assert/strict";
import { test } from "node:test";
import { Server } from "../e2e/support/server.mjs";
import { knownBoard, newUser, Program, runScript } from "./support/program.mjs";
import { Terminal } from "./support/terminal.mjs";

const SETTINGS = { level: "beginner", seed: "console", no_guess: true };

test("two terminals race, from the link to the standings and a rematch", async (t) => {
  const server = await Server.during(t);
  const { flags, opened, mines, safe } = await knownBoard(server, SETTINGS);
  const ada = new Terminal(t, ["race", ...flags, "--name", "Ada"]);
  const [link] = await ada.shows(/http:\S+#\/race\/\w+/);
  const bob = new Terminal(t, ["join", link, "--name", "Bob"]);
  await bob.shows(/Waiting for the host.*~Ada .* host/s);
  bob.keys("Space");
  await ada.shows(/~Bob +ready/);

  await ada.press("Enter", /Starting in \d/);
  await Promise.all([ada.showsRows(opened), bob.showsRows(opened)]);
  bob.click("left", safe[0]);
  await ada.shows(/1 ~Bob.*\n.* [1-9]\d?%/);
  await bob.press("i", /not allowed while you race/);
  bob.click("left", mines[0]);
  await bob.shows(/Frozen for [\d.]+ s/);
  await ada.shows(/~Bob.*\n.*frozen \d s/);
  ada.click("left", ...safe);
  await ada.shows(/You cleared the board.*still racing/s);
  await bob.shows(/1 ~Ada.*\n.*finished/);
  await bob.press("x", /That gives up the race/);
  await bob.press("x", /Minewire {2}Beginner.*Open every cell/s);

  await ada.shows(/you are number 1.* 1 ~Ada +[\d.]+ s +100% +0 +1\n +2 ~Bob +left +\d+% +1 /s);
  await ada.press("Tab", /Board code/);
  await ada.press("Tab n", /Press Enter when everyone is here/);
  await Promise.all([ada.quit(), bob.quit()]);
  assert.ok(ada.text.includes(link));
});

test("a host changes the settings, adds a computer and removes a player", async (t) => {
  const server = await Server.during(t);
  const host = new Terminal(t, ["--server", server.url]);
  await host.shows(/Mines 10/);
  const [, code] = await host.press("r c", /the code (\w+)/);
  const guest = new Terminal(t, ["--server", server.url, "--name", "Bob"]);
  await guest.shows(/Mines 10/);
  guest.type(`rj${code.toLowerCase()}\n`);
  await host.shows(/~Bob/);
  await host.press("3", /Expert 30x16, 99 mines, no guessing\. A mine freezes/);
  await host.press("e", /no guessing\. A mine puts you out/);
  await host.press("g", /99 mines\. A mine puts you out/);
  await host.press("+ h", /~Falcon \(bot\) +ready/);
  await guest.press("Enter 1", /Only the host/);
  await host.press("Down -", /again to remove ~Bob/);
  host.keys("-");
  await guest.shows(/Mines 10.*The host removed you/s);
  await Promise.all([host.quit(), guest.quit()]);
});

test("a room chats, and its host uses the controls in either mode", async (t) => {
  const server = await Server.during(t);
  const ada = new Terminal(t, ["race", "--server", server.url, "--name", "Ada"]);
  const [link] = await ada.shows(/http:\S+#\/race\/\w+/);
  const bob = new Program(t, ["join", link, "--name", "Bob"]);
  bob.type("say Good luck, #1!");
  await ada.shows(/~Bob: Good luck, #1!/);
  ada.type("/quit? x\n");
  await bob.says(/^Chat ~Ada: quit\? x$/m);

  ada.type("Og10\n");
  await bob.says(/It ends 10 s after the first finish/);
  await ada.shows(/Press Enter when/);
  await ada.press("2", /Intermediate.*10 s\s+after/s);
  ada.type("Omnobody\n");
  await ada.shows(/nobody here is called "nobody"/);
  await ada.press("Escape", /Press Enter when/);
  ada.type("Opbob\n");
  await bob.says(/~Bob: not ready, host/);
  bob.type("host lock\nhost mute ~Ada\nhost together on\nhost lives 7\nhost lives many");
  await ada.shows(/Together, with 7\s+lives\.\s+The\s+room\s+is\s+locked/);
  await bob.says(/"many" is no whole number/);
  ada.type("/let me speak\n");
  await ada.shows(/muted/);
  await ada.press("/", /Say: let me speak_/);
});

test("a script races while a terminal watches", async (t) => {
  const server = await Server.during(t);
  const { safe, opened } = await knownBoard(server, SETTINGS);
  const host = await server.player({ name: "Ada" });
  const { race } = await host.ask("race_create", { ...SETTINGS, countdown_ms: 0 });
  const watcher = new Terminal(t, ["--server", server.url, "join", race, "--watch"]);
  await watcher.shows(/1 watching, with you/);
  const script = new Program(t, ["--server", server.url, "--name", "Bob", "join", race]);
  script.type(`r 0 0\nstart\n${safe.map(({ x, y }) => `r ${x} ${y}\n`).join("")}wait`);
  await host.event("race", ({ players }) => players[1]?.ready);
  await host.ask("race_start");
  await watcher.shows(/~Bob +finished +█{22} 100%( +\d+ ms)?\n +~Ada +racing +░{22} +0%/);
  await host.ask("race_leave");

  await script.finish();
  assert.deepEqual([script.status, script.boards[0]], [0, opened]);
  assert.match(script.err, /^line 1: you have no board until start/);
  assert.match(script.out, /Standings.*\n {2}1\. ~Bob: [\d.]+ s.*\n {2}2\. ~Ada: left/);
  await watcher.shows(/Standings/);
  await watcher.quit();
});

test("a new board gives up a running race, and a mistyped one does not", async (t) => {
  const server = await Server.during(t);
  const host = await server.player();
  const { race } = await host.ask("race_create", { ...SETTINGS, countdown_ms: 0 });
  const user = newUser();
  const run = (...args) => runScript(t, ["--server", server.url, ...args], "", user);
  await run("join", race);
  await host.ask("race_start");
  const rivalsStatus = async () => (await host.ask("race_join", { race })).players[1].status;

  assert.match((await run("--level", "exprt")).err, /exprt/);
  assert.equal(await rivalsStatus(), "racing");
  assert.match((await run("--level", "expert")).out, /^Expert/);
  assert.equal(await rivalsStatus(), "left");
});
