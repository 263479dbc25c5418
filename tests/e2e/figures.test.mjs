import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { REFERENCE, referenceLines, temporaryFolder, WITH_REFERENCE } from "./support/paths.mjs";
import { runServer, Server } from "./support/server.mjs";

const server = await Server.start();
after(() => server.stop());

const open = async (body, query) => (await server.get(`/api/import?${query}`, { method: "POST", body })).body;
const realGame = (file, query) => open(readFileSync(join(REFERENCE, "replays", file)), query);

/** The reference has six decimals, and null where we leave a figure out. */
function assertNear(found, expected, what) {
  if (expected === null) assert.equal(found, undefined, what);
  else assert.ok(Math.abs(found - expected) < 2e-6, `${what}: ${found}, not ${expected}`);
}

async function play(player, layout, moves) {
  const { game } = await player.ask("new_game", { layout });
  const updates = await Promise.all(moves.map(({ op, x, y }) => player.ask(op, { x, y })));
  return { game, status: updates.at(-1).status };
}

test("real games have the reference's figures, and plans as short as the best known", WITH_REFERENCE, async () => {
  const player = await server.player();
  const games = referenceLines("metrics.jsonl");
  assert.equal(games.length, 30);
  const longer = [];
  for (const game of games) {
    const { figures, layout } = await realGame(game.file, "review=true");
    for (const name of ["zini", "hzini", "left_effective", "right_effective", "double_effective", "nf"]) {
      assert.equal(figures[name], game[name], `${game.id} ${name}`);
    }
    for (const name of ["stnb", "pluck"]) assertNear(figures[name], game[name], `${game.id} ${name}`);
    const names = { path: "path", ioe: "ioe", correctness: "corr", throughput: "thrp" };
    const timed = game.toollib_file?.rqp > 0 && { rqp: "rqp", qg: "qg" };
    for (const [ours, theirs] of Object.entries(game.toollib_file ? { ...names, ...timed } : {})) {
      assertNear(figures[ours], game.toollib_file[theirs], `${game.id} ${ours}`);
    }
    assert.equal((await play(player, layout, figures.best_plan)).status, "won", game.id);
    assert.ok(figures.best_plan.length <= game.zini, game.id);
    if (figures.best_plan.length > game.best_known_clicks) longer.push(game.id);
  }
  assert.ok(longer.length <= 2, `longer than the best known: ${longer}`);
});

test("a stored game and its export have the same figures and the same coach", async () => {
  const player = await server.player();
  const moves = "reveal 1 0,flag 0 0,flag 0 0,flag 1 1,chord 1 0,reveal 0 2,reveal 1 2,reveal 2 2".split(",");
  const played = moves.map((move) => move.split(" ")).map(([op, x, y]) => ({ op, x: Number(x), y: Number(y) }));
  const { game } = await play(player, ["...", ".*.", "..."], played);
  await player.ask("trace", { game, points: [[0, 24, 8]] });
  const stored = (await server.get(`/api/games/${game}/review`)).body;
  assert.equal(stored.figures.best_plan.length, 5);
  const { best_plan, ...brief } = stored.figures;
  assert.deepEqual((await server.get(`/api/games/${game}/figures`)).body, brief);
  assert.deepEqual(stored.coach.solved, [1, 1, 1, 1, 5, 6, 7, 8]);

  const file = await (await fetch(`${server.url}/api/games/${game}/export?format=rawvf`)).text();
  assert.match(file, /^0\.000 mv 2 1 \(24 8\)$/m);
  const imported = await open(file, "review=true&pointer=true");
  assert.deepEqual(imported.pointer[0], [0, 24, 8]);
  assert.deepEqual({ ...imported.figures, path: 0 }, stored.figures);
  assert.deepEqual(imported.coach, stored.coach);
  assert.equal((await open(file, "")).pointer, undefined);
});

test("inspect lists a folder as CSV, in which a name is never a formula", () => {
  const folder = temporaryFolder();
  mkdirSync(join(folder, "old"));
  writeFileSync(join(folder, "notes.txt"), "not a game");
  writeFileSync(join(folder, "._a.rawvf"), "nor this");
  writeFileSync(join(folder, "old", "b.MBF"), "03 01 00 01 01 00");
  writeFileSync(
    join(folder, "a.rawvf"),
    "Player: =1+1\nWidth: 3\nHeight: 1\nBoard:\n0*0\n0.000 lr (8 8)\n1.000 mv (20 8)\n2.000 lc (40 8)\n2.000 lr (40 8)\n",
  );
  const { stdout, status } = runServer(["inspect", "--csv", folder]);
  assert.equal(status, 0);
  const [names, ...rows] = stdout
    .trimEnd()
    .split("\r\n")
    .map((line) => line.split(","));
  const cells = (wanted) => rows.map((row) => wanted.map((name) => row[names.indexOf(name)]).join("|"));
  assert.deepEqual(cells(["file"]), [join(folder, "a.rawvf"), join(folder, "old", "b.MBF")]);
  assert.deepEqual(cells(["player", "bbbv", "time_ms", "zini", "nf", "path", "bbbv_s", "stnb", "best_plan"]), [
    "'=1+1|2|2000|2|true|32|1||2",
    "|2|||||||",
  ]);
  assert.equal(JSON.parse(runServer(["inspect", "--json", folder]).stdout)[0].figures.path, 32);
  assert.notEqual(runServer(["inspect", "--json", "--csv", folder]).status, 0);
});
