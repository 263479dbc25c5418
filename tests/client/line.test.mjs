import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Server } from "../e2e/support/server.mjs";
import { startNode } from "./support/peers.mjs";
import { CLIENT, knownBoard, newUser, runScript } from "./support/program.mjs";
import { Terminal } from "./support/terminal.mjs";

const moves = (verb, cells) => cells.map(({ x, y }) => `${verb} ${x} ${y}\n`).join("");

test("a script wins a game, and its code gives the same board again", async (t) => {
  const server = await Server.during(t);
  const { flags, start, safe, opened } = await knownBoard(server);
  const game = await runScript(t, flags, moves("reveal", [start, ...safe]));
  assert.equal(game.status, 0);
  assert.deepEqual(game.boards[1], opened);
  assert.match(game.out, /You won in \d+\.\d{3} s\. Not ranked: the board could be known\.\n3BV \d+, /);

  const [, code] = game.out.match(/Board code: (.+)/);
  const again = await runScript(t, ["--server", server.url, "--code", code], moves("r", [start]));
  assert.deepEqual(again.boards[1], opened);
});

test("a win is told its standing, and a loss its pace", async (t) => {
  const server = await Server.during(t);
  const { flags, start, safe, mines } = await knownBoard(server);
  // A script can only win a board that it knows, so a node makes the result a ranked one.
  async function outputWith(fields, cells) {
    function rewrite(frame) {
      const message = JSON.parse(frame);
      Object.assign(message.result ?? {}, fields);
      return JSON.stringify(message);
    }
    const node = await startNode(t, server, { rewrite });
    return (await runScript(t, ["--server", node.url, ...flags.slice(2)], moves("reveal", [start, ...cells]))).out;
  }
  const standing = { personal_best: true, previous_ms: 9412, rank: { day: 1, week: 2, all: 30 } };
  assert.match(
    await outputWith({ ranked: true, time_ms: 9000, standing }, safe),
    /Ranked\.\nPersonal best, by 0\.412 s! Rank 1 today, 2 this week, 30 of all time\.\n/,
  );
  assert.match(await outputWith({ time_ms: 2000, bbbv: 15, solved_bbbv: 4 }, [mines[0]]), /would have taken 7\.5 s/);
});

test("the board has rulers that read downwards", async (t) => {
  const server = await Server.during(t);
  const { out } = await runScript(t, ["--server", server.url, "--size", "12x2", "--mines", "3"], "f 11 1");
  const expected = [
    "                        1 1",
    "    0 1 2 3 4 5 6 7 8 9 0 1",
    "0 | . . . . . . . . . . . .",
    "1 | . . . . . . . . . . . F",
    "Mines left: 2",
  ];
  assert.deepEqual(out.trimEnd().split("\n").slice(-5), expected);
});

test("a script reads the same however it was typed and saved", async (t) => {
  const { flags } = await knownBoard(await Server.during(t));
  const clean = await runScript(t, flags, "reveal 4 4\nflag 0 8\nchord 4 4\n");
  assert.equal(clean.boards.length, 4);
  const messy = "\ufeff  REVEAL 4, 4 \r\n\r\nF\t0,8\r\n\r\nc  4   4";
  for (const input of [messy, Buffer.from(messy, "utf16le")]) {
    const { out, err } = await runScript(t, flags, input);
    assert.deepEqual([out, err], [clean.out, ""]);
  }
});

test("a bad line is named, and the game goes on", async (t) => {
  const { flags, opened } = await knownBoard(await Server.during(t));
  const game = await runScript(t, flags, `dig 1 1\nr 1\n\nr 9 0\n${"x".repeat(100000)}\nnew huge\nr 4 4\nquit\nnew`);
  const causes = [/^line 1: "dig"/, /^line 2: reveal needs/, /^line 4: .*9/, /^line 5: .*longer/, /^line 6: .*huge/];
  const lines = game.err.trimEnd().split("\n");
  assert.equal(lines.length, causes.length, game.err);
  for (const [i, cause] of causes.entries()) assert.match(lines[i], cause);
  assert.deepEqual([game.status, game.boards.at(-1)], [0, opened]);
});

test("hint, odds, timer, pause, help and new do as they say", async (t) => {
  const { flags, mines, safe } = await knownBoard(await Server.during(t));
  const script = `r 4 4\nh\no 4 4\np\nt\np\nhelp\n${moves("r", [mines[0]])}n\nn expert\n`;
  const { out, err, boards } = await runScript(t, flags, script);
  assert.equal(err, "");
  const [, x, y] = out.match(/Hint: safe at (\d) (\d)\. \w+/).map(Number);
  assert.ok(safe.some((cell) => cell.x === x && cell.y === y));
  assert.match(out, /That cell is open\.\nPaused.*\nTime: [\d.]+ s, paused\n.*chord X Y.*You lost/s);
  assert.equal(boards.at(-3)[mines[0].y][mines[0].x], "X");
  assert.deepEqual(boards.at(-2), Array(9).fill(".".repeat(9)));
  assert.deepEqual(boards.at(-1), Array(16).fill(".".repeat(30)));
});

test("a bad command line gives one line that names the cause", async (t) => {
  const server = await Server.during(t);
  for (const [args, status, cause] of [
    ["--colour", 2, /"--colour" is no flag/],
    ["--level", 2, /"--level" needs a value/],
    ["--size 10 --mines 3", 2, /--size is "10"/],
    ["--size 10x10", 2, /--size and --mines go together/],
    ["--code A --seed b", 2, /--code names the whole board/],
    ["dance", 2, /"dance" is no command/],
    ["join", 2, /join needs/],
    ["--size 5x5 --mines 25", 1, /mines is 25/],
    ["--level huge", 1, /huge/],
    [`--name ${"n".repeat(25)}`, 1, /name/],
    ["join ZZZZZZ", 1, /race/],
  ]) {
    const run = await runScript(t, ["--server", server.url, ...args.split(" ")]);
    assert.match(run.err, /^minewire: .*\n$/);
    assert.match(run.err, cause);
    assert.deepEqual([run.status, run.out], [status, ""], args);
  }
});

test("a closed standard input is an empty script", async (t) => {
  const server = await Server.during(t);
  const args = ["-c", 'exec "$@" <&-', "-", CLIENT, "--server", server.url];
  assert.match(execFileSync("sh", args, { env: newUser(), encoding: "utf8", timeout: 20000 }), /Mines left: 10/);
});

test("a terminal gets line mode with --plain, or else is told why", async (t) => {
  const { flags } = await knownBoard(await Server.during(t));
  for (const [args, TERM, start] of [
    [["--plain"], "xterm", /^Type help for the commands/],
    [[], "dumb", /^minewire: this is line mode, since TERM is "dumb", which cannot move its cursor/],
    [[], "unheard-of", /^minewire: this is line mode, since TERM is "unheard-of", which this system/],
  ]) {
    const terminal = new Terminal(t, [...flags, ...args], newUser({ TERM }));
    await terminal.shows(start);
    await terminal.press("t Enter", /Time: 0\.000 s, ready/);
    terminal.keys("C-d");
    await terminal.ends(0);
  }
});
