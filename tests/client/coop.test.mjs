import assert from "node:assert/strict";
import { test } from "node:test";
import { Server } from "../e2e/support/server.mjs";
import { knownBoard, newUser, Program } from "./support/program.mjs";
import { Terminal } from "./support/terminal.mjs";

const SETTINGS = { level: "beginner", seed: "together", no_guess: true };

const place = ({ x, y }) => `${x} ${y}`;

test("a terminal and a script clear one board together", async (t) => {
  const server = await Server.during(t);
  const { flags, opened, start, mines, safe } = await knownBoard(server, SETTINGS);
  const ada = new Terminal(t, ["together", ...flags, "--lives", "2", "--name", "Ada"]);
  const [link] = await ada.shows(/http:\S+#\/race\/\w+/);
  await ada.press("Enter", /Lives 2/);
  ada.click("right", mines[0]);
  await ada.shows(/⚑A/);

  const bob = new Program(t, ["join", link, "--name", "Bob"]);
  await bob.says(new RegExp(`Flags of A: ${place(mines[0])}\nMines left: 9\nLives: 2`));
  bob.type(`flag ${place(mines[1])}\nreveal ${place(mines[2])}\npoint ${place(start)}`);
  await ada.shows(/B ~Bob hit a mine/);
  await ada.shows(new RegExp(`Lives 1.*B ~Bob ${start.x},${start.y}`, "s"));
  for (const mark of [/⚑B/, /XB/, /│.* b.*│/]) assert.match(ada.text, mark);
  bob.type(`look ${place(safe[0])}`);
  await ada.shows(new RegExp(`·@.*B ~Bob says: look at ${place(safe[0])}`, "s"));

  ada.keys("V", "v");
  await bob.says(new RegExp(`A ~Ada says: look at ${place(safe[0])}`));
  ada.keys("I");
  await bob.says(/Hint for A ~Ada: /);
  bob.type("hint");
  await ada.shows(/B ~Bob asked for a hint/);

  ada.click("left", ...safe.filter(({ x, y }) => opened[y][x] === "."));
  await ada.shows(/Together you cleared the board.* A ~Ada +\d+ +\d+ +\d+ +0\n +B ~Bob +0 +0 +1 +1\n/s);
  await bob.finish("wait");
  assert.match(bob.out, /A ~Ada opened \d \d.*Together you cleared the board/s);
  assert.match(bob.out, /Shares:\n.*\n {2}B ~Bob: 0 cells, 3BV 0, 1 flag, 1 mine/);
  await ada.quit();
});

test("a player leaves for their own game, and comes back to their colour", async (t) => {
  const server = await Server.during(t);
  const own = await knownBoard(server);
  const { mines } = await knownBoard(server, SETTINGS);
  const host = await server.player({ name: "Ada" });
  const { race } = await host.ask("race_create", { ...SETTINGS, mode: "coop" });
  const user = newUser();
  const bob = new Terminal(t, [...own.flags, "--name", "Bob"], user);
  await bob.shows(/Mines 10/);
  bob.keys("Space");
  await bob.showsRows(own.opened);
  bob.type(`rj${race}\n`);
  await bob.shows(/Waiting for the host/);
  await host.ask("race_start");
  await bob.shows(/Lives 3/);
  bob.click("right", mines[0]);
  await host.event("pointers", ({ at }) => `${at[0].slice(1)}` === `${mines[0].x},${mines[0].y}`);

  await bob.press("x", /To come back: minewire join/);
  await bob.showsRows(own.opened);
  await host.ask("flag", mines[1]);
  bob.type(`rj${race}\n`);
  await bob.shows(/⚑A/);
  assert.match(bob.text, /⚑B/);
  await bob.quit();
  assert.match(bob.text, /To come back: minewire join/);
});

test("a spectator watches live, and then joins in", async (t) => {
  const server = await Server.during(t);
  const { mines } = await knownBoard(server, SETTINGS);
  const host = await server.player();
  const { race } = await host.ask("race_create", { ...SETTINGS, mode: "coop" });
  await host.ask("race_start");
  const eve = new Terminal(t, ["--server", server.url, "join", race, "--watch", "--name", "Eve"]);
  await eve.shows(/v play/);
  await host.ask("flag", mines[0]);
  await eve.shows(/⚑A/);
  await eve.press("v", /B ~Eve/);
  eve.click("right", mines[1]);
  await eve.shows(/⚑B/);
  await eve.quit();
});

test("a script that sits idle can chord on a friend's flags", async (t) => {
  const server = await Server.during(t);
  const { opened, mines, safe } = await knownBoard(server, SETTINGS);
  const around = (cells, at) => cells.filter(({ x, y }) => Math.abs(x - at.x) < 2 && Math.abs(y - at.y) < 2);
  const cells = opened.flatMap((row, y) => [...row].map((symbol, x) => ({ x, y, symbol })));
  const number = cells.find((cell) => /[1-8]/.test(cell.symbol) && around(safe, cell).length > 0);
  const host = await server.player();
  const { race } = await host.ask("race_create", { ...SETTINGS, mode: "coop" });
  await host.ask("race_start");
  const bob = new Program(t, ["--server", server.url, "join", race]);
  await bob.says(/Lives: 3/);
  for (const mine of around(mines, number)) await host.ask("flag", mine);
  // A flag has to be a moment old, so the first chords may do nothing.
  const chords = setInterval(() => bob.type(`chord ${place(number)}`), 150);
  t.after(() => clearInterval(chords));
  await host.event("update", ({ by, changes }) => by && changes.length > 0);
  for (const { x, y } of around(safe, number)) assert.match(host.rows[y][x], /\d/);
});
