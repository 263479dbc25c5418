import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { temporaryFolder } from "../e2e/support/paths.mjs";
import { Server } from "../e2e/support/server.mjs";
import { knownBoard, newUser, tokenOf } from "./support/program.mjs";
import { Terminal } from "./support/terminal.mjs";

const COLOUR = /\[(\d+;)*[34][0-8][;m]/;

/** A seeded game with its start open. */
async function begin(t, { settings, user } = {}) {
  const server = await Server.during(t);
  const board = await knownBoard(server, settings);
  const terminal = new Terminal(t, board.flags, user);
  await terminal.shows(/Start at the marked cell/);
  terminal.keys("Space");
  await terminal.showsRows(board.opened);
  return { server, terminal, ...board };
}

async function freshGame(t, args = [], user = newUser()) {
  const server = await Server.during(t);
  const terminal = new Terminal(t, ["--server", server.url, ...args], user);
  await terminal.shows(/Mines \d+/);
  return { server, terminal };
}

test("Expert fits in 80x24, in colour, and every set of keys steers", async (t) => {
  const { terminal } = await begin(t, { settings: { level: "expert", seed: "console" } });
  assert.match(terminal.styled, COLOUR);
  await terminal.press("Up Up Left Down Right Right", / 16,7 /);
  await terminal.press("w w a s d d", / 17,6 /);
  await terminal.press("k k h j l l", / 18,5 /);
  await terminal.press("S-Left J", / 13,10 /);
  await terminal.press("End PageDown Right Down f", /Mines 98 +29,15 /);
  assert.equal(terminal.rows[15][29], "F");
  await terminal.quit();
});

test("keys that terminfo does not list are not played as letters", async (t) => {
  const { terminal } = await freshGame(t, ["--level", "expert"], newUser({ TERM: "screen-256color" }));
  await terminal.press("S-Right C-Left M-Up C-F2 S-F5 Escape Down f", /Mines 98 +20,9 /);
  assert.equal(terminal.rows.join("").replaceAll(".", ""), "F");
  await terminal.quit();
});

test("a board that was chosen and not begun waits for the next start", async (t) => {
  const user = newUser();
  const { server, terminal } = await freshGame(t, ["--seed", "later"], user);
  await terminal.quit();
  const later = new Terminal(t, ["--server", server.url], user);
  await later.shows(/Start at the marked cell/);
  await later.quit();
});

test("the mouse flags, chords and opens its way to a win", async (t) => {
  // The other tests' kind of terminal reports clicks in the older form.
  const { terminal, mines, safe, scout } = await begin(t, { user: newUser({ TERM: "xterm-256color" }) });
  for (const cell of mines) await scout.ask("flag", cell);
  terminal.click("right", ...mines);
  await terminal.showsRows(scout.rows);

  const cells = scout.rows.flatMap((row, y) => [...row].map((_, x) => ({ x, y })));
  const chords = [(cell) => terminal.click("middle", cell), (cell) => terminal.click("left", cell)];
  for (const cell of cells) {
    if (chords.length === 0 || (await scout.ask("chord", cell)).changes.length === 0) continue;
    chords.pop()(cell);
    await terminal.showsRows(scout.rows);
  }
  assert.equal(chords.length, 0);
  terminal.click("left", ...safe);
  await terminal.shows(/You won in [\d.]+ s.*3BV\/s.*Board code: .*ZiNi \d+, \d+ effective clicks/s);
  await terminal.quit();
});

test("a loss shows the mines, and only a game under way asks before a new one", async (t) => {
  const { terminal, mines, opened } = await begin(t);
  await terminal.press("n", /That ends this game/);
  assert.deepEqual(terminal.rows, opened);
  terminal.click("left", mines[0]);
  await terminal.shows(/You lost/);
  assert.equal(terminal.rows.join("").replace(/[^X*]/g, ""), "X*********");
  await terminal.press("2", /Intermediate 16x16, 40 mines/);
  await terminal.press("g", /40 mines, no guessing/);
  await terminal.press("4 BSpace BSpace 7 Enter Enter 0 0 Enter Enter", /Mines is 4000/);
  await terminal.press("Up BSpace BSpace BSpace Enter Enter", /Custom 7x16, 4 mines/);
  await terminal.quit();
});

test("the clock runs, a pause hides the board, and the game waits for the next start", async (t) => {
  const user = newUser();
  const { server, terminal, opened } = await begin(t, { user });
  const [first] = await terminal.shows(/[\d.]+ s$/m);
  await terminal.until(() => !terminal.text.includes(first));
  await terminal.press("p", /Paused/);
  assert.deepEqual(terminal.rows, Array(9).fill("........."));
  await terminal.quit();

  const later = new Terminal(t, ["--server", server.url], user);
  await later.shows(/Paused/);
  later.keys("p");
  await later.showsRows(opened);
  await later.quit();
});

test("a hint explains and marks, assist flags, and autoplay finishes", async (t) => {
  const { terminal, scout } = await begin(t);
  const hint = await scout.ask("hint");
  await terminal.press("i", /Nudge: .*can be worked out/s);
  assert.match(terminal.text, /number used/);
  assert.doesNotMatch(terminal.text.match(/│.*│/g).join(""), /[+*]/);
  await terminal.press("I", /\+ safe/);
  assert.ok(terminal.text.replace(/\s+/g, " ").includes(hint.text), terminal.text);
  const row = terminal.text.match(/│.*│/g)[hint.y];
  assert.equal(row[2 + 2 * hint.x], "+");

  await scout.ask("hint", { mode: "assist" });
  terminal.keys("t");
  await terminal.showsRows(scout.rows);
  await terminal.press("u", /You won/);
  await terminal.quit();
});

test("the odds beside the numbers are the server's, and can be hidden again", async (t) => {
  const { terminal, scout, opened } = await begin(t, { settings: { level: "expert", seed: "console" } });
  const { probabilities } = await scout.ask("probabilities");
  await terminal.press("o", new RegExp(`Unmarked cells have ${Math.round(100 * probabilities[0])}%`));
  const faces = terminal.text
    .match(/(?<=│).*(?=│)/g)
    .join("")
    .match(/../g);
  const shown = probabilities.flatMap((p, i) => (p === null || faces[i] === "· " ? [] : [[faces[i], p]]));
  assert.ok(shown.some(([, p]) => p > 0 && p < 1));
  for (const [face, p] of shown) {
    assert.equal(face, { 0: "ok", 1: "**" }[p] ?? `${Math.round(100 * p)}`.padStart(2, "0"));
  }
  terminal.keys("o");
  await terminal.showsRows(opened);
  await terminal.quit();
});

test("a large board scrolls, and follows a resize", async (t) => {
  const { terminal } = await freshGame(t, ["--size", "100x60", "--mines", "900"]);
  await terminal.press("End PageDown f", /Mines 899 +99,59 /);
  assert.match(terminal.text, /\^\^\^.*<.*⚑ │/s);
  const shown = () => `${terminal.rows[0]?.length}x${terminal.rows.length} ${terminal.rows.at(-1)?.at(-1)}`;
  assert.equal(shown(), "39x16 F");
  terminal.resize(120, 40);
  await terminal.until(() => shown() === "59x32 F");
  terminal.resize(15, 4);
  await terminal.shows(/too\s+small/);
  terminal.resize(40, 12);
  await terminal.until(() => shown() === "19x4 F");
  assert.match(terminal.text, /\? help {2}q quit/);
  await terminal.press("?", /counts the mines around it/);
  terminal.keys("q");
  await terminal.quit();
});

test("NO_COLOR leaves out all colour, and still shows the cursor", async (t) => {
  const { terminal } = await begin(t, { user: newUser({ NO_COLOR: "1" }) });
  assert.doesNotMatch(terminal.styled, /\[(\d+;)*(3[0-8]|4[0-8])[;m]/);
  assert.match(terminal.styled, /│.*\[(\d;)*7m/);
  await terminal.quit();
});

test("a terminal with direct colour gets the colours that one with 256 does", async (t) => {
  // As xterm-direct, which not every system has.
  const colour = (layer) =>
    `\\E[%?%p1%{8}%<%t${layer}%p1%d%e${layer}8:2::%p1%{65536}%/%d:%p1%{256}%/%{255}%&%d:%p1%{255}%&%d%;m`;
  const user = newUser({ TERM: "direct", TERMINFO: temporaryFolder() });
  const input = `direct|direct colour,\n\tRGB, colors#0x1000000, setaf=${colour(3)}, setab=${colour(4)}, use=xterm-256color,\n`;
  execFileSync("tic", ["-x", "-o", user.TERMINFO, "-"], { input });
  const { terminal } = await freshGame(t, [], user);
  assert.match(terminal.styled.split("\n")[0], /38;2;255;255;255m.*48;2;1;95;135m Minewire/);
  await terminal.quit();
});

test("a C locale gets only ASCII", async (t) => {
  const { terminal } = await freshGame(t, ["--name", "Zoë"], newUser({ LC_ALL: "C", TERM: "screen" }));
  await terminal.press("f", /\|(\. ){4}F /);
  assert.match(terminal.text, /^[ -~\n]*~Zo\?[ -~\n]*$/);
  await terminal.quit();
});

test("the terminal is restored after Ctrl-C and after a signal", async (t) => {
  for (const [end, status] of [
    [(terminal) => terminal.keys("C-c"), 130],
    [(terminal) => terminal.signal("SIGTERM"), 143],
    [(terminal) => terminal.signal("SIGHUP"), 129],
  ]) {
    const { terminal } = await freshGame(t);
    assert.equal(terminal.tmux("display", "-p", "#{alternate_on} #{mouse_any_flag}").trim(), "1 1");
    end(terminal);
    await terminal.ends(status);
  }
});

test("the daily board is played once, and the leaderboard lists who won it", async (t) => {
  const { server, terminal } = await freshGame(t);
  const bot = await server.player({ name: "Deep Mine", bot: true });
  await bot.ask("reveal", (await bot.ask("daily_start")).start);
  assert.equal((await bot.playOut(await server.player(), 40)).status, "won");

  await terminal.press("b", /Leaderboard: beginner, all time.*Nobody/s);
  await terminal.press("y o", /daily, bots.* 1 {2}~Deep Mine \(bot\) +\d+\.\d{3}/s);
  await terminal.press("s f", /daily, no flags, bots, today, by 3BV\/s.* 1 {2}~Deep Mine/s);
  await terminal.press("q y", /one attempt/);
  await terminal.press("p", /Daily: Intermediate/);
  await terminal.press("Space i", /not allowed on the daily board/);
  await terminal.press("F2", /Minewire {2}Intermediate/);
  await terminal.press("y", /You have used today's attempt|You lost/);
  terminal.keys("q");
  await terminal.quit();
});

test("a guest renames, signs up, signs out and signs in", async (t) => {
  const user = newUser();
  const { server, terminal } = await freshGame(t, [], user);
  terminal.type("mnZoë 地雷\n");
  await terminal.shows(/You are now ~Zoë 地雷/);
  terminal.type("muada\ncorrect horse\ncorrect horsy\n");
  await terminal.shows(/Password {8}\*{13}\n.*passwords differ/s);
  await terminal.press("BSpace e Enter", /You are now @ada/);
  await terminal.press("m o", /Minewire.* ~.*signed out/s);

  await terminal.shows(/Mines 10/);
  terminal.type("miada\ncorrect horse!\n");
  await terminal.shows(/wrong/i);
  await terminal.press("BSpace Enter", /You are now @ada/);
  await terminal.quit();
  assert.equal((await server.player({ token: tokenOf(user) })).welcome.player.name, "ada");
});
