import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { REFERENCE, referenceLines, temporaryFolder, WITH_REFERENCE } from "./support/paths.mjs";
import { assertRefused, runServer, Server } from "./support/server.mjs";

const server = await Server.start();
after(() => server.stop());

const MIB = 2 ** 20;
const LAYOUT = ["...*", "....", "...*"];
const HEX = "04 03 00 02 03 00 03 02\n";
const POSITION = "4x3x2\n001?\n002H\n001F\n";
const HEADER = "RawVF_Version: Rev6\nPlayer: Ada\nWidth: 4\nHeight: 3\nMines: 2\nMarks: Off\n";
const START = `${HEADER}Board:\n000*\n0000\n000*\nEvents:\n0.000 lc 1 1 (8 8)\n0.000 lr 1 1 (8 8)\n`;
const REPLAY = `${START}1.250 lc 4 2 (56 24)\n1.250 lr 4 2 (56 24)\n`;

async function open(body, query = "") {
  return (await server.get(`/api/import${query}`, { method: "POST", body })).body;
}

function layoutOf({ width, height, mines }) {
  const rows = Array.from({ length: height }, () => Array(width).fill("."));
  for (const [x, y] of mines) rows[y][x] = "*";
  return rows.map((row) => row.join(""));
}

function pick(object, keys) {
  return keys.map((key) => [key, object[key]]);
}

test("real replays give their recorded layout, moves and figures", WITH_REFERENCE, async () => {
  const games = referenceLines("games.jsonl");
  assert.equal(games.length, 30);
  for (const game of games) {
    const read = await open(readFileSync(join(REFERENCE, game.file)));
    assert.equal(read.format, game.file.split(".").pop(), `${game.id}: ${read.message}`);
    assert.deepEqual(read.layout, layoutOf(game), game.id);
    assert.deepEqual(read.moves, game.moves, game.id);
    const figures = ["time_ms", "bbbv", "solved_bbbv", "openings", "islands", "clicks"];
    assert.deepEqual(pick(read.result, figures), pick(game, figures), game.id);
    assert.equal(read.result.status, game.result, game.id);
    assert.match(read.player?.name ?? "", /^[x玩 ]*$/, game.id);
  }
});

test("real boards give their recorded layout and figures", WITH_REFERENCE, async () => {
  const boards = referenceLines("boards.jsonl");
  assert.equal(boards.length, 16);
  for (const board of boards) {
    const read = await open(readFileSync(join(REFERENCE, board.file)));
    assert.deepEqual(read.layout, layoutOf(board), board.file);
    const figures = ["bbbv", "openings", "islands"];
    assert.deepEqual(pick(read, figures), pick(board, figures), board.file);
  }
});

test("the forms that other programs write and people paste read rightly", WITH_REFERENCE, async () => {
  const input = (name) => open(readFileSync(join(REFERENCE, "inputs", name)));
  for (const name of ["no-board-line", "clock-steps-back", "rev7-preopened"]) {
    const { result } = await input(`${name}.rawvf`);
    assert.deepEqual([result.status, result.time_ms], ["won", 1500], name);
  }
  const { layout, mines, bbbv } = await input("grid-star-dot.txt");
  assert.deepEqual([mines, bbbv], [10, 14]);
  for (const name of ["grid-01", "ptta-link", "llama-link"])
    assert.deepEqual((await input(`${name}.txt`)).layout, layout);
  assert.deepEqual((await input("grid-digits.txt")).layout, ["....", "...*", "...."]);
  assert.deepEqual((await input("metasweeper.board")).layout, ["*..", "..."]);
  const set = await input("two-games.evfs");
  assert.deepEqual([set.games, set.width], [2, 9]);
  assertRefused(await input("unknown-event.rawvf"), "bad_request", /line 14/);
  assertRefused(await input("grid-position.txt"), "bad_request", /mine total is missing/);
});

test("a real loss on a 76% guess is a poor guess and a mistake", WITH_REFERENCE, async () => {
  const { verdicts, loss } = await open(readFileSync(join(REFERENCE, "replays/custom-05.evf")), "?review=true");
  const { verdict, poor, risk } = verdicts.find((move) => move.hit_mine);
  assert.deepEqual([verdict, poor, Math.round(100 * risk), loss], ["forced_guess", true, 76, "mistake"]);
});

test("an import gives a replay, a board or a position", async () => {
  const size = { level: "custom", width: 4, height: 3, mines: 2 };
  const figures = { bbbv: 2, openings: 1, islands: 1, layout: LAYOUT };
  assert.deepEqual(await open(REPLAY), {
    kind: "replay",
    format: "rawvf",
    ...size,
    flag_limit: false,
    cascade: false,
    player: { name: "Ada" },
    layout: LAYOUT,
    result: { status: "won", time_ms: 1250, clicks: 2, ranked: false, solved_bbbv: 2, ...figures },
    moves: [
      { t_ms: 0, op: "reveal", x: 0, y: 0 },
      { t_ms: 1250, op: "reveal", x: 3, y: 1 },
    ],
  });
  assert.deepEqual(await open(HEX), { kind: "board", format: "mbf", ...size, ...figures });
  const position = { kind: "position", format: "mine", ...size };
  assert.deepEqual(await open(POSITION), { ...position, ...figures, rows: ["001.", "002.", "001F"] });
  // These marks are too few, and those contradict a number, so neither is a board to play.
  assert.deepEqual(await open("4x3x2\n001H\n002H\n001F\nMSG: hi"), { ...position, rows: ["001.", "002.", "001F"] });
  assert.equal((await open("4x3x2\n001F\n002F\n001H")).layout, undefined);
});

test("a replay that stops in mid-game is not called lost", async () => {
  const { result } = await open(`${START}0.700 mv (9 9)\n`);
  assert.deepEqual([result.status, result.time_ms, result.solved_bbbv], ["playing", 700, 1]);
});

test("a practice game's open cells are not the player's moves", async () => {
  const start = "-0.001\nnumber0 1 1\nnumber0 2 1\n0.000 start\n";
  const { result, verdicts } = await open(REPLAY.replace(/0.000 lc.*\n.*\n/, start), "?review=true");
  assert.deepEqual([result.status, result.time_ms, result.played_clicks, result.played_bbbv], ["won", 1250, 1, 1]);
  assert.deepEqual(verdicts, [{ verdict: "none" }, { verdict: "safe" }]);
});

test("a link gives the board that the server plays for it", async () => {
  const player = await server.player();
  const { code, layout, format } = await open(`${server.url}/#/?level=beginner&seed=caf%C3%A9+1&no_guess=1`);
  assert.equal(format, "link");
  assert.deepEqual((await open(`${server.url}/#/?code=${code}`)).layout, layout);
  await player.ask("new_game", { level: "beginner", seed: "café 1", no_guess: true });
  await player.ask("reveal", { x: 4, y: 4 });
  const mine = layout.join("").indexOf("*");
  const { result } = await player.ask("reveal", { x: mine % 9, y: Math.floor(mine / 9) });
  assert.deepEqual([result.code, result.layout], [code, layout]);
});

test("a set gives any of its games, and inspect lists them all", async () => {
  const player = await server.player();
  const games = [];
  for (const layout of [["*.."], ["*..."]]) {
    const { game } = await player.ask("new_game", { layout });
    await player.ask("reveal", { x: 2, y: 0 });
    games.push(Buffer.from(await (await fetch(`${server.url}/api/games/${game}/export`)).arrayBuffer()));
  }
  const entry = (bytes) => [Buffer.from("game\0"), Buffer.from([0, 0, 0, bytes.length]), bytes, Buffer.from("ab")];
  const set = Buffer.concat([Buffer.from([0, 0, 2]), ...[games[0], games[1].subarray(0, 20), games[1]].flatMap(entry)]);
  const place = ({ format, game, games, width }) => [format, game, games, width];

  assert.deepEqual(place(await open(set)), ["evfs", 1, 3, 3]);
  assert.deepEqual(place(await open(set, "?game=3")), ["evfs", 3, 3, 4]);
  assertRefused(await open(set, "?game=2"), "bad_request", /cut short/);
  assertRefused(await open(set, "?game=4"), "bad_request", /game is 4, but the file holds 3/);
  assertRefused(await open(set, "?game=0"), "bad_request", /game is "0"/);

  const file = join(temporaryFolder(), "set.evfs");
  writeFileSync(file, set);
  const { stdout, stderr, status } = runServer(["inspect", file]);
  assert.match(stdout, /3x1\/1 +won.*set.evfs#1 .*\n.*4x1\/1 +won.*set.evfs#3 /);
  assert.match(stderr, /set.evfs: game 2: .*cut short/);
  assert.equal(status, 1);
  const reports = JSON.parse(runServer(["inspect", file, "--json"]).stdout);
  assert.deepEqual(
    reports.map((report) => report.game),
    [1, undefined, 3],
  );
});

test("text reads the same however it was saved", async () => {
  const savings = {
    crlf: (text) => text.replaceAll("\n", "\r\n"),
    cr: (text) => text.replaceAll("\n", "\r"),
    "stray cr": (text) => text.replaceAll("\n", "\r\r\n"),
    bom: (text) => `\ufeff${text}`,
    "utf-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
    "utf-16 big-endian": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
    "utf-32": (text) => Buffer.from(Uint32Array.from(`\ufeff${text}`, (c) => c.codePointAt(0)).buffer),
    "upper case": (text) => text.toUpperCase().replace("ADA", "Ada"),
    "lower case": (text) => text.toLowerCase().replace("ada", "Ada"),
    "blank lines": (text) => `\n${text.replaceAll("\n", "\n\n")}`,
    "spaces around lines": (text) => text.replaceAll("\n", " \t\n "),
    "no last line end": (text) => text.trimEnd(),
    "no-break spaces": (text) => text.replaceAll(" ", "\u00a0"),
    "decimal comma": (text) => text.replaceAll(".", ","),
  };
  for (const text of [REPLAY, HEX, POSITION]) {
    const expected = await open(text);
    for (const [name, save] of Object.entries(savings)) assert.deepEqual(await open(save(text)), expected, name);
  }
  for (const hex of ["0403000203000302", "04 03 0002\n0300\t0302"]) assert.deepEqual((await open(hex)).layout, LAYOUT);
});

test("a RAWVF name is UTF-8, and stays text", async () => {
  const names = [
    ["王小明", Buffer.from("王小明")],
    ["J\ufffdrg", Buffer.from("Jörg", "latin1")],
    ['a [2J"b\\', Buffer.from('a\x1b[2J"b\\')],
    ["é".repeat(64), Buffer.from("é".repeat(500))],
  ];
  const [before, rest] = REPLAY.split("Ada").map((part) => Buffer.from(part));
  for (const [name, bytes] of names) {
    assert.equal((await open(Buffer.concat([before, bytes, rest]))).player.name, name);
  }
});

test("a bad file is refused with its format and its fault", async () => {
  const faults = [
    ["", /the file is empty/],
    ["\ufeff \r\n", /the file is empty/],
    ["Dear diary", /none of the known formats/],
    [Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), /none of the known formats/],
    [Buffer.from(`\ufeff${REPLAY}`, "utf16le").subarray(0, 41), /RAWVF.*cut short/],
    [HEADER, /RAWVF replay.*cut short before the line "Board:"/],
    [`${HEADER}Board:\n000*\n`, /RAWVF.*after 1 of the board's 3 rows/],
    [`${START}1.250 lc 4 2 (56 2`, /RAWVF.*line 14 is "1.250 lc 4 2 \(56 2", but must be an event/],
    [`${START}1.2`, /RAWVF.*line 14 is cut short/],
    [REPLAY.replace("Width: 4\n", ""), /RAWVF.*no Width/],
    [REPLAY.replace("Width: 4", "Width: four"), /RAWVF.*line 3.*whole number/],
    [REPLAY.replace("Width: 4", "Width: 256"), /RAWVF.*256x3/],
    [REPLAY.replace("Width: 4", "Width: 5"), /RAWVF.*line 8.*row of 5 cells/],
    [REPLAY.replace("Height: 3", "Height: 2"), /RAWVF.*more rows than its Height/],
    [REPLAY.replace("Mines: 2", "Mines: 3"), /RAWVF.*states 3 mines, but its board has 2/],
    [REPLAY.replace("Marks: Off", "SquareSize: 0"), /RAWVF.*0 pixels/],
    [REPLAY.replace("Marks: Off", "Autoflag: On"), /RAWVF.*"Autoflag: On", a change to the rules/],
    ["04 03 00 02 03 00 03", /MBF board.*cut short in the list of mines/],
    ["04 03 00 02 03 00 03 0", /MBF.*byte 8 is "0"/],
    ["04 03 00 02 03 00 03 0g", /MBF.*byte 8 is "0g"/],
    ["04 03 00 02 03 00 03 02 00", /MBF.*9 bytes, but 2 mines take 8/],
    ["04 03 00 00", /MBF.*at least one mine/],
    [Buffer.from("000300010300", "hex"), /MBF.*0x3/],
    [Buffer.from("0403000203000402", "hex"), /MBF.*x 4, y 2 is off the 4x3 board/],
    [Buffer.from("0403000203000300", "hex"), /MBF.*x 3, y 0 is listed twice/],
    ["4x3\n001H\n", /\.mine position.*width, height and mines/],
    ["4x3x13\n", /\.mine.*13 mines in 12 cells/],
    ["4x3x2\n001H\n", /\.mine.*after 1 of its 3 rows/],
    ["4x3x2\n001H\n002\n", /\.mine.*line 3 has 3 cells/],
    ["4x3x2\n009H\n", /\.mine.*line 2 has "9" in column 3/],
  ];
  for (const [file, pattern] of faults) {
    const refusal = await open(file);
    assertRefused(refusal, "bad_request", pattern);
    assert.match(refusal.key, /^file_/);
  }
  const { key, args } = await open(`${START}1.250 lx (56 24)\n`);
  assert.deepEqual([key, args], ["file_unknown_event", ["rawvf", "14", '"1.250 lx (56 24)"']]);
  assert.equal((await server.get("/api/import")).status, 405);
});

test("a file past 16 MiB is refused before it is sent", async () => {
  const call = request(`${server.url}/api/import`, { method: "POST", headers: { "Content-Length": 16 * MIB + 1 } });
  call.flushHeaders();
  const [response] = await once(call, "response");
  assert.equal(response.statusCode, 413);
  call.destroy();
});

test("a game downloads in each format, and its replays open as the server shows it", async () => {
  const player = await server.player({ name: 'Zoë "Z"; a' });
  const { game } = await player.ask("new_game", { layout: LAYOUT });
  await player.ask("reveal", { x: 0, y: 0 });
  await player.ask("flag", { x: 3, y: 1 });
  const route = `/api/games/${game}`;
  assert.equal((await server.get(`${route}/export?format=mbf`)).status, 404);
  await player.ask("chord", { x: 2, y: 0 });

  const download = async (format) => {
    const response = await fetch(`${server.url}${route}/export?format=${format}`);
    const ending = format === "evf3" ? "evf" : format;
    assert.equal(response.headers.get("content-disposition"), `attachment; filename="minewire-${game}.${ending}"`);
    return Buffer.from(await response.arrayBuffer());
  };
  const { body: stored } = await server.get(`${route}?changes=true`);
  const { body: review } = await server.get(`${route}/review?changes=true`);
  assert.equal(review.loss, "mistake");
  for (const [format, readAs] of [
    ["evf", "evf"],
    ["evf3", "evf"],
    ["rawvf", "rawvf"],
  ]) {
    const read = await open(await download(format), "?changes=true&review=true");
    assert.deepEqual([read.format, read.player.name], [readAs, 'Zoë "Z"; a']);
    assert.deepEqual(read.moves, stored.moves);
    assert.deepEqual({ ...read.result, unranked: "lost" }, { ...stored.result, unranked: "lost" });
    assert.deepEqual({ verdicts: read.verdicts, loss: read.loss, figures: read.figures, coach: read.coach }, review);
  }
  assert.deepEqual([(await download("evf"))[0], (await download("evf3"))[0]], [4, 3]);
  assert.equal((await download("mbf")).toString("hex"), "0403000203000302");
  assert.equal(`${await download("mine")}`, "4x3x2\n001H\n002F\n001H\n");
  assertRefused((await server.get(`${route}/export?format=avf`)).body, "bad_request", /evf/);
});

test("inspect prints each file's figures, and carries on past a bad one", () => {
  const folder = temporaryFolder();
  const save = (name, content) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  const files = [save("\x1b[2Jgame.txt", REPLAY.replace("Ada", "A\x1b[0mda")), save("empty", ""), save("board", HEX)];
  const env = { MINEWIRE_DATA_DIR: join(folder, "data") };

  const table = runServer(["inspect", ...files], env);
  assert.equal(table.status, 1);
  assert.equal(table.stderr, `minewire-server: ${files[1]}: the file is empty\n`);
  const lines = table.stdout.trimEnd().split("\n");
  assert.deepEqual(
    lines.map((line) => line.replace(folder, "").split(/ {2,}/).join("|")),
    [
      "format|board|result|time|3BV|solved|3BV/s|clicks|IOE|openings|islands|ZiNi|HZiNi|best|effective|NF|STNB|pLuck|path|file|player",
      "rawvf|4x3/2|won|1.250|2|2|1.600|2|1.000|1|1|2|2|2|2+0+0|yes|-|0.000|-|/ [2Jgame.txt|A [0mda",
      "mbf|4x3/2|-|-|2|-|-|-|-|1|1|-|-|-|-|-|-|-|-|/board|-",
    ],
  );

  const [replay, empty, board] = JSON.parse(runServer(["inspect", ...files, "--json"], env).stdout);
  assert.deepEqual([replay.kind, replay.result.time_ms, board.bbbv], ["replay", 1250, 2]);
  assert.deepEqual(empty, { file: files[1], error: "the file is empty" });
  assert.equal(runServer(["inspect", files[0]], env).status, 0);
  assert.ok(!existsSync(env.MINEWIRE_DATA_DIR));

  truncateSync(files[1], 16 * MIB + 1);
  const { stderr } = runServer(["inspect", files[1], folder, join(folder, "missing")], env);
  assert.match(stderr, /larger than 16 MiB\n.*directory\n.*No such file/);
});
