import assert from "node:assert/strict";
import { test } from "node:test";
import { referenceLines, WITH_REFERENCE } from "./support/paths.mjs";
import { assertRefused, Server } from "./support/server.mjs";

const LAYOUT = ["...*.", ".....", "...*."];

const serverTest = (name, run, options = {}) =>
  test(name, options, async (t) => {
    const server = await Server.during(t);
    await run(await server.player(), server);
  });

serverTest("a game is played to a win, with its figures", async (ada) => {
  const game = await ada.ask("new_game", { layout: LAYOUT });
  assert.deepEqual([game.status, game.width, game.height, game.mines, game.start], ["ready", 5, 3, 2, undefined]);
  const opening = await ada.ask("reveal", { x: 0, y: 0 });
  assert.deepEqual(opening.changes, [
    [0, 0, "001"],
    [0, 1, "002"],
    [0, 2, "001"],
  ]);
  await ada.ask("flag", { x: 3, y: 0 });
  await ada.ask("flag", { x: 3, y: 2, mark: "question" });
  assert.deepEqual((await ada.ask("chord", { x: 2, y: 0 })).changes, [[3, 1, "2"]]);
  for (const y of [0, 1]) await ada.ask("reveal", { x: 4, y });
  const { result, mines_left, elapsed_ms } = await ada.ask("reveal", { x: 4, y: 2 });

  assert.deepEqual(ada.rows, ["001F1", "00222", "001F1"]);
  assert.equal(mines_left, 0);
  const figures = { bbbv: 5, solved_bbbv: 5, openings: 1, islands: 1, clicks: 7, time_ms: elapsed_ms };
  assert.deepEqual(result, {
    status: "won",
    ranked: false,
    unranked: "custom",
    saved: true,
    layout: LAYOUT,
    ...figures,
  });
  assert.deepEqual((await ada.ask("state")).result, result);
  assertRefused(await ada.send("flag", { x: 0, y: 0 }), "game_over");
});

serverTest("two layouts that look alike give the same messages", async (_, server) => {
  // The right halves differ in their mines, their openings and their 3BV.
  const layouts = [
    ["...*....*", ".........", "...*.*..."],
    ["...*.....", ".....**..", "...*....."],
  ];
  const transcripts = [];
  for (const layout of layouts) {
    const player = await server.player({ name: "Ada" });
    await player.ask("new_game", { layout });
    await player.ask("reveal", { x: 0, y: 0 });
    await player.ask("flag", { x: 8, y: 0 });
    await player.ask("chord", { x: 2, y: 1 });
    await player.send("reveal", { x: 9, y: 0 });
    for (const mode of ["hint", "assist"]) await player.ask("hint", { mode });
    await player.ask("probabilities", { best: true });
    await player.ask("timer", { action: "pause" });
    await player.ask("state");
    await player.ask("timer", { action: "resume" });
    const back = await server.player({ token: player.token });
    await player.closed;
    const frames = [...player.frames, ...back.frames].join("\n");
    transcripts.push(frames.replace(/"[gp]_\w+"|"token":"\w+"|"elapsed_ms":\d+/g, "_"));
    assert.equal((await server.get(`/api/games/${back.welcome.game.game}`)).status, 404);
  }
  assert.equal(transcripts[0], transcripts[1]);
});

serverTest("a secret board tells its code only at the end, and the code gives it again", async (ada) => {
  await ada.ask("new_game", { level: "expert" });
  assertRefused(await ada.send("peek", { x: 0, y: 0 }), "not_allowed", /first reveal/);
  let update = await ada.ask("reveal", { x: 2, y: 3 });
  assert.equal(ada.rows[3][2], "0");
  await ada.ask("state");
  for (let i = 0; !update.result; i++) update = await ada.ask("reveal", { x: i % 30, y: Math.floor(i / 30) });
  assert.doesNotMatch(ada.frames.slice(0, -1).join(), /"seed"|"code":"\w{40}|"layout"|bbbv|"start"/);

  const { code, layout } = update.result;
  assert.deepEqual((await ada.ask("new_game", { code, level: "beginner" })).start, { x: 2, y: 3 });
  const mine = { x: layout.join("").indexOf("*") % 30, y: layout.findIndex((row) => row.includes("*")) };
  assert.equal((await ada.ask("peek", mine)).mine, true);
  assert.deepEqual((await ada.ask("reveal", mine)).result.layout, layout);
});

serverTest("5x5 takes 1 to 24 mines, from the centre or a corner", async (ada) => {
  for (const mines of [16, 17, 24]) {
    for (const at of [2, 0]) {
      await ada.ask("new_game", { width: 5, height: 5, mines });
      assert.notEqual((await ada.ask("reveal", { x: at, y: at })).status, "lost");
      assert.match(ada.rows[at][at], mines === 16 ? /0/ : /\d/);
    }
  }
  for (const mines of [25, 0, -1]) {
    assertRefused(await ada.send("new_game", { width: 5, height: 5, mines }), "bad_settings", /^mines .* 1 to 24/);
  }
});

serverTest("the smallest and largest boards are won by one click, at time 0", async (ada) => {
  await ada.ask("new_game", { width: 1, height: 2, mines: 1 });
  assert.equal((await ada.ask("reveal", { x: 0, y: 1 })).result.time_ms, 0);
  await ada.ask("new_game", { layout: ["*".padEnd(255, "."), ...Array(254).fill(".".repeat(255))] });
  const { result, changes } = await ada.ask("reveal", { x: 254, y: 254 });
  assert.deepEqual([result.status, result.time_ms, changes.length], ["won", 0, 255]);
});

serverTest("bad input names its cause and leaves the game as it was", async (ada) => {
  assertRefused(await ada.send("reveal", { x: 0, y: 0 }), "no_game");
  await ada.ask("new_game", { layout: LAYOUT });
  await ada.ask("flag", { x: 1, y: 1 });
  const before = { ...(await ada.ask("state")), id: 0 };

  for (const [op, fields, code, pattern] of [
    ["reveal", { x: 2 ** 32 + 1, y: 0 }, "out_of_bounds", /x is 4294967297, .* 0 to 4/],
    ["reveal", { x: 2 ** 64, y: 0 }, "out_of_bounds", /x is huge, .* 0 to 4/],
    ["new_game", { width: 9, height: 9, mines: -(2 ** 64) }, "bad_settings", /mines is hugely negative/],
    ["chord", { x: 0, y: -1 }, "out_of_bounds", /y is -1, .* 0 to 2/],
    ["peek", { x: 5, y: 0 }, "out_of_bounds", /x is 5/],
    ["reveal", { x: 1.5, y: 0 }, "bad_request", /x must be an integer/],
    ["reveal", { x: "1", y: 0 }, "bad_request", /x must be an integer/],
    ["reveal", { x: 1, y: null }, "bad_request", /y is missing/],
    ["reveal", { at: { x: 1, y: 1 } }, "bad_request", /x is missing/],
    ["flag", { x: 0, y: 0, mark: "skull" }, "bad_request", /mark .* flag, question, none/],
    ["timer", { action: "stop" }, "bad_request", /action .* read, pause, resume/],
    ["new_game", { width: 65536, height: 65536, mines: 1 }, "bad_settings", /width is 65536, .* 1 to 255/],
    ["new_game", { width: 9, height: 2 ** 32 + 9, mines: 1 }, "bad_settings", /height is 4294967305/],
    ["new_game", { width: 9, mines: 1 }, "bad_request", /height is missing/],
    ["new_game", { level: "hard" }, "bad_settings", /level .* beginner, beginner8, intermediate, expert/],
    ["new_game", { width: 5, height: 5, mines: 17, first_click: "opening" }, "bad_settings", /at most 16/],
    ["new_game", { seed: "  " }, "bad_settings", /seed .* 1 to 64/],
    ["new_game", { seed: "雷".repeat(65) }, "bad_settings", /seed has 65/],
    ["new_game", { seed: 1.5 }, "bad_request", /seed must be a string or an integer/],
    ["new_game", { code: "nonsense" }, "bad_settings", /code/],
    ["new_game", { layout: ["*.", "."] }, "bad_settings", /ragged/],
    ["new_game", { layout: ["*.", ["."]] }, "bad_request", /layout must be a list of strings/],
    ["new_game", { cascade: 1 }, "bad_request", /cascade must be true or false/],
    ["hello", { protocol: 1 }, "not_allowed", /already/],
    ["dig\u001b", {}, "unknown_op", /"dig\?"/],
    [7, {}, "bad_request", /op must be a string/],
  ]) {
    assertRefused(await ada.send(op, fields), code, pattern);
  }

  const nested = (depth) => `{"op":"ping","a":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;
  assert.equal((await ada.sendRaw(nested(16))).type, "pong");
  for (const text of ["", "{", '{"op":"ping"} x', '{"op":"ping"}\0', nested(17), nested(60000), Buffer.from([255])]) {
    assertRefused(await ada.sendRaw(text), "bad_json");
  }
  for (const text of ["[]", "7", '[{"op":"ping"}]', '{"op":"ping","id":"a"}'])
    assertRefused(await ada.sendRaw(text), "bad_request");
  assertRefused(await ada.sendRaw(`{"op":"reveal","y":0,"x":${"9".repeat(30)}}`), "out_of_bounds");
  assert.deepEqual({ ...(await ada.ask("state")), id: 0 }, before);
});

serverTest("a seed keeps every digit, as a number or as text", async (ada) => {
  const codeOf = async (seed) => {
    const { start } = await ada.sendRaw(`{"op":"new_game","width":5,"height":5,"mines":24,"seed":${seed}}`);
    return (await ada.ask("reveal", start)).result.code;
  };
  const seeds = ["0", "9007199254740992", "9007199254740993", "18446744073709551615", "18446744073709551616", "-1"];
  const codes = [];
  for (const seed of seeds) {
    codes.push(await codeOf(seed));
    assert.equal(await codeOf(`" ${seed}\\t"`), codes.at(-1));
  }
  assert.equal(new Set(codes).size, seeds.length);
});

serverTest("a pause hides the board and stops the clock", async (ada) => {
  await ada.ask("new_game", { layout: LAYOUT });
  assert.equal((await ada.ask("timer", { action: "pause" })).status, "ready");
  await ada.ask("reveal", { x: 0, y: 0 });
  const paused = await ada.ask("timer", { action: "pause" });
  for (const op of ["reveal", "peek", "hint", "probabilities"])
    assertRefused(await ada.send(op, { x: 4, y: 0 }), "paused");
  const hidden = await ada.ask("state");
  assert.deepEqual(
    [hidden.status, hidden.elapsed_ms, hidden.rows.join("")],
    ["paused", paused.elapsed_ms, ".".repeat(15)],
  );
  await ada.ask("timer", { action: "resume" });
  assert.equal((await ada.ask("state")).rows[0], "001..");
});

serverTest("replies keep their order, past workers and the disk", async (ada) => {
  const ops = [
    ["new_game", { no_guess: true, seed: 1 }],
    ["ping"],
    ["hint"],
    ["nothing"],
    ["new_game", { layout: ["*."] }],
  ];
  ops.push(["reveal", { x: 0, y: 0 }], ["ping"]);
  const replies = await Promise.all([...ops, ...ops, ...ops].map(([op, fields]) => ada.send(op, fields)));
  assert.deepEqual(
    ada.frames.slice(1).map((frame) => JSON.parse(frame).id),
    replies.map((reply) => reply.id),
  );
  await ada.sendRaw('{"op":"ping","id":18446744073709551615}');
  assert.match(ada.frames.at(-1), /"id":18446744073709551615}/);
});

serverTest("hello comes first, and a token brings the same player back", async (_, server) => {
  const ada = await server.connect();
  assert.equal((await ada.ask("ping")).type, "pong");
  assertRefused(await ada.send("new_game"), "hello_required");
  assertRefused(await ada.send("hello", { protocol: 2 }), "unsupported_protocol");
  assertRefused(await ada.send("hello", { protocol: 1, token: "stale" }), "bad_token");
  for (const name of ["", "é".repeat(25), "a\nb", "\u001b[2J", "a\u202eb"]) {
    assertRefused(await ada.send("hello", { protocol: 1, name }), "bad_request", /^name/);
  }
  const name = `<b>"\\${"💣".repeat(19)}`;
  await ada.hello({ name: ` ${name} ` });
  await ada.ask("new_game", { layout: LAYOUT });
  await ada.ask("reveal", { x: 0, y: 0 });

  const again = await server.player({ token: ada.token });
  assert.deepEqual(again.welcome.player, { id: ada.id, name, account: false, bot: false });
  assert.deepEqual([again.welcome.game.type, again.welcome.game.status, again.rows], ["game", "playing", ada.rows]);
  await ada.event("replaced");
  assert.equal(await ada.closed, 1000);
  assert.equal((await again.ask("reveal", { x: 4, y: 0 })).status, "playing");
});

serverTest(
  "real players' games come out as they were recorded",
  async (ada) => {
    const games = referenceLines("games.jsonl");
    assert.equal(games.length, 30);
    for (const game of games) {
      const cells = Array.from({ length: game.height }, () => Array(game.width).fill("."));
      for (const [x, y] of game.mines) cells[y][x] = "*";
      await ada.ask("new_game", { layout: cells.map((row) => row.join("")) });
      const { result } = (await Promise.all(game.moves.map(({ op, x, y }) => ada.ask(op, { x, y })))).at(-1);
      const figures = ({ bbbv, solved_bbbv, openings, islands }) => [bbbv, solved_bbbv, openings, islands];
      assert.deepEqual(
        [game.id, result.status, result.clicks + game.clicks_not_in_moves, ...figures(result)],
        [game.id, game.result, game.clicks, ...figures(game)],
      );
    }
  },
  WITH_REFERENCE,
);

serverTest("hints flag a mine, point out a wrong flag and admit a guess", async (ada) => {
  await ada.ask("new_game", { layout: LAYOUT });
  const blind = await ada.ask("hint");
  assert.deepEqual([blind.reason, blind.kind], ["start", "guess"]);
  await ada.ask("reveal", { x: 0, y: 0 });
  await ada.ask("flag", { x: 3, y: 1 });
  const hint = await ada.ask("hint");
  assert.deepEqual([hint.kind, hint.probability, hint.changes, hint.wrong_flags], ["safe", 0, [], [[3, 1]]]);
  assert.ok(hint.text.length > 0 && hint.because.length > 0);

  const assist = await ada.ask("hint", { mode: "assist" });
  assert.deepEqual([assist.safe.length, ada.rows], [4, ["001F.", "002F.", "001F."]]);
  assert.equal((await ada.ask("hint", { mode: "auto" })).result.status, "won");

  await ada.ask("new_game", { layout: ["*..*..", "...*.."] });
  for (const x of [5, 2, 1]) for (const y of [0, 1]) await ada.ask("reveal", { x, y });
  for (const flags of [1, 2]) {
    const mine = await ada.ask("hint");
    assert.deepEqual([mine.kind, mine.changes, mine.mines_left], ["mine", [[3, mine.y, "F"]], 3 - flags]);
  }
  const coin = await ada.ask("hint");
  assert.deepEqual([coin.kind, coin.x, coin.probability, coin.phrase.key], ["guess", 0, 0.5, "fifty_fifty"]);
});

serverTest("autoplay clears a no-guess board without a guess, from a flagged start too", async (ada) => {
  await ada.ask("new_game", { level: "expert", no_guess: true });
  const { x, y } = await ada.ask("hint");
  await ada.ask("flag", { x, y });
  let step;
  do {
    step = await ada.ask("hint", { mode: "auto" });
    assert.equal(step.kind, "safe");
  } while (!step.result);
  assert.deepEqual([step.result.status, step.result.unranked], ["won", "help"]);
});

serverTest("a no-guess board that is not found is refused, and the game stays ready", async (ada) => {
  // Whichever side the one mine of a column is on, the other looks the same.
  await ada.ask("new_game", { width: 2, height: 40, mines: 3, no_guess: true });
  assertRefused(await ada.send("reveal", { x: 0, y: 0 }), "no_board_found");
  assert.equal((await ada.ask("state")).status, "ready");
});

serverTest("before the first reveal, the best cell is the safe start", async (ada) => {
  const { start } = await ada.ask("new_game", { level: "expert", seed: "5" });
  assert.deepEqual((await ada.ask("probabilities", { best: true })).best, start);
  assert.equal((await ada.ask("probabilities")).best, undefined);
});

serverTest("analyze gives probabilities, or says what is wrong with the position", async (ada) => {
  const analysis = await ada.ask("analyze", { mines: 2, rows: ["F1?.", "...."], explain: true });
  assert.deepEqual(
    analysis.probabilities.map((p) => p?.toFixed(6)),
    [0.2, null, 0.2, 0.5, 0.2, 0.2, 0.2, 0.5].map((p) => p?.toFixed(6)),
  );
  assert.deepEqual({ x: analysis.hint.x, y: analysis.hint.y }, analysis.best);
  assertRefused(await ada.send("analyze", { mines: 1, rows: ["4.", ".."] }), "impossible_position");
  assertRefused(await ada.send("analyze", { mines: -1, rows: [".."] }), "impossible_position");
  assertRefused(await ada.send("analyze", { mines: 1, rows: ["1.", "."] }), "bad_request", /ragged/);
});
