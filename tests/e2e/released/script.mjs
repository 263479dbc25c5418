// Every operation and route of the first release, with good input and bad. It changes only with a new recording.
import { loseAGame } from "../support/play.mjs";

const LAYOUT = ["...*.", ".....", "...*."];
const PASSWORD = "correct horse";
const SECRET_BOARD = ["rows", "changes", "start", "code", "commitment", "layout", "bbbv", "solved_bbbv", "progress"];
const LAST_MOVE = { x: 3, y: 0 };

const cellsOf = (rows, symbol) =>
  rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === symbol ? [{ x, y }] : [])));
const inPhase = (wanted) => (room) => room.phase === wanted;

/** Opens every safe cell, with only the last on record. */
async function clear(player, layout) {
  const covered = () => cellsOf(layout, ".").filter(({ x, y }) => player.rows[y][x] === ".");
  const isNumber = ({ x, y }) => cellsOf(layout, "*").some((mine) => Math.hypot(mine.x - x, mine.y - y) < 2);
  while (covered().length > 1) await player.ask("reveal", covered().find((cell) => !isNumber(cell)) ?? covered()[0]);
  return player.say("reveal", covered()[0]);
}

/** The code and layout of a board, from a game that opens one cell after another. */
async function boardOf(player, settings) {
  const { game, start, width } = await player.ask("new_game", settings);
  let update = await player.ask("reveal", start);
  for (let i = 0; !update.result; i++) {
    update = await player.ask("reveal", { x: i % width, y: Math.floor(i / width) });
  }
  return { game, ...update.result };
}

async function frames(log) {
  const raw = await log.connect("raw");
  for (const text of [
    ...["", "{", "nonsense", '{"op":"ping"} x', `${"[".repeat(17)}${"]".repeat(17)}`, "[]", "7", "null", "{}"],
    ...['{"op":7}', '{"op":null,"id":1}', '{"op":"dance","id":2}', '{"op":"PING"}', '{"op":"ping"}'],
    ...[
      '{"op":"ping","id":-5,"more":[1]}',
      '{"op":"ping","id":"a"}',
      '{"op":"ping","id":1.5}',
      '{"op":"ping","id":null}',
    ],
    ...[
      '{"op":"ping","id":9007199254740991}',
      '{"op":"state","id":3}',
      '{"op":"reveal"}',
      ' { "op" : "p\\u0069ng" }\n',
    ],
  ]) {
    await raw.sayRaw(text);
  }
  for (const fields of [
    ...[{}, { protocol: 2 }, { protocol: "1" }, { protocol: 1.5 }],
    ...[7, "", "  ", "a\nb", "x".repeat(25)].map((name) => ({ protocol: 1, name })),
    ...[{ bot: 1 }, { token: 7 }, { token: "" }, { token: "unknown" }].map((more) => ({ protocol: 1, ...more })),
  ]) {
    await raw.say("hello", fields);
  }
  await raw.say("hello", { protocol: 1, name: null, token: null }, ["name"]);
  await raw.say("hello", { protocol: 1 });
  await raw.sayRaw('{"op":"new_game","seed":123456789012345678901234567890,"layout":null}');
  await raw.say("reveal", { x: 4, y: 4 });
  raw.socket.send("x".repeat(128 * 1024 + 1));
  await raw.hearClose();
}

async function boards(log) {
  const ada = await log.player("boards", { name: "  雷 <Ada> " });
  for (const op of ["state", "timer", "hint", "probabilities"]) await ada.say(op);
  for (const op of ["reveal", "flag", "chord", "peek"]) await ada.say(op, { x: 0, y: 0 });

  const size = (width, height, mines, more) => ({ width, height, mines, ...more });
  for (const settings of [
    ...[{}, { level: "expert", no_guess: true }, { level: "beginner8", first_click: "safe", flag_limit: true }],
    ...[size(9, 9, 10), size(5, 5, 16), size(5, 5, 17), size(2, 1, 1), size(255, 255, 1), { cascade: true }],
    ...[{ level: "easy" }, { level: 1 }, { width: 5 }, { width: 5, height: 5 }, size(5, 5, 5, { level: "expert" })],
    ...[size(0, 5, 1), size(5, 256, 1), size(5, 5, 0), size(5, 5, 25), size(1, 1, 1), size("5", 5, 1), size(5.5, 5, 1)],
    ...[size(1e30, 5, 1), size(5, 5, 17, { first_click: "opening" }), size(5, 5, 20, { no_guess: true })],
    ...[{ first_click: "any" }, { first_click: "safe", no_guess: true }, { no_guess: "yes" }, { cascade: 1 }],
    ...["", " ", "x".repeat(65), true, 1.5, []].map((seed) => ({ seed })),
    ...["", "nonsense", "044gj00a082091kg39qemh35nhgjzw53p544c8pw", 7].map((code) => ({ code })),
    ...[[], [""], ["*"], [".."], ["*.", "."], ["*x"], "*.", [7], [`*${".".repeat(255)}`]].map((layout) => ({ layout })),
    ...[{ level: "expert" }, { seed: "a" }, { no_guess: true }, { code: "x" }].map((more) => ({
      layout: ["*."],
      ...more,
    })),
  ]) {
    await ada.say("new_game", settings);
  }

  for (const settings of [
    ...["a", " a ", "A", "雷", 7, "7", -7].map((seed) => ({ seed })),
    ...["beginner8", "intermediate", "expert"].map((level) => ({ level, seed: "a" })),
    ...["beginner", "intermediate", "expert"].map((level) => ({ level, seed: "a", no_guess: true })),
    ...[{ seed: "a", first_click: "safe" }, size(40, 3, 30, { seed: "a" }), size(100, 80, 1500, { seed: "a" })],
  ]) {
    const { game, code } = await boardOf(ada, settings);
    await log.call(`/api/games/${game}`, { varies: ["moves"] });
    if (settings.level !== "expert") continue;
    const { start } = await ada.say("new_game", { code: code.toUpperCase().replace(/.{8}/g, "$& -") });
    await ada.say("reveal", start);
    await ada.say("new_game", { code, level: "expert" });
  }
}

async function moves(log) {
  const ada = await log.player("moves");
  const { game } = await ada.say("new_game", { layout: LAYOUT });
  for (const cell of [
    {},
    { x: 0 },
    { x: "0", y: 0 },
    { x: 0.5, y: 0 },
    { x: -1, y: 0 },
    { x: 0, y: 3 },
    { x: 1e12, y: 0 },
  ]) {
    await ada.say("reveal", cell);
  }
  for (const op of ["flag", "chord", "peek"]) await ada.say(op, { x: 5, y: 0 });
  for (const action of ["pause", "resume", "stop", 7]) await ada.say("timer", { action });
  for (const mark of [undefined, undefined, "flag", "flag", "question", undefined, "none", "star", 7]) {
    await ada.say("flag", { x: 0, y: 2, mark });
  }
  await ada.say("flag", { x: 1, y: 1 });
  for (const op of ["chord", "reveal", "reveal", "flag"]) await ada.say(op, { x: 0, y: 0 });
  await ada.say("reveal", { x: 1, y: 1 });
  await ada.say("timer", { action: "pause" });
  for (const op of ["state", "timer", "hint", "probabilities"]) await ada.say(op);
  for (const op of ["reveal", "peek"]) await ada.say(op, LAST_MOVE);
  await ada.say("timer", { action: "resume" });
  for (const x of [3, 4]) await ada.say("peek", { x, y: 0 });
  await log.call(`/api/games/${game}`);
  await ada.say("practice", { game });
  await ada.say("reveal", LAST_MOVE);
  for (const op of ["reveal", "flag", "chord", "peek"]) await ada.say(op, LAST_MOVE);
  for (const op of ["state", "hint", "probabilities"]) await ada.say(op);
  await ada.say("timer", { action: "pause" });

  for (const fields of [{}, { game: 7 }, { game: "g_none" }, ...[-1, 999, "1"].map((moves) => ({ game, moves }))]) {
    await ada.say("practice", fields);
  }
  await ada.say("practice", { game });
  await ada.say("practice", { game, moves: 11 });

  for (const rules of [{}, { cascade: true }, { flag_limit: true }]) {
    await ada.ask("new_game", { layout: ["*....", ".....", "....*", "....."], ...rules });
    for (const x of [0, 3, 4]) await ada.say("flag", { x, y: 0 });
    await ada.say("reveal", { x: 1, y: 1 });
    await ada.say("chord", { x: 1, y: 1 });
  }
  await ada.ask("new_game", { layout: ["*..", "..."] });
  await ada.ask("reveal", { x: 1, y: 1 });
  await ada.ask("flag", { x: 2, y: 0 });
  await ada.say("chord", { x: 1, y: 1 });
  await ada.ask("new_game", { layout: LAYOUT });
  await clear(ada, LAYOUT);

  await ada.ask("new_game", { level: "expert" });
  await ada.say("peek", { x: 0, y: 0 });
  await ada.say("reveal", { x: 9, y: 9 }, SECRET_BOARD);
  await ada.say("state", {}, SECRET_BOARD);
  await loseAGame(ada); // which also stores that the last one was given up
  await ada.ask("new_game", { layout: LAYOUT });
  await ada.ask("reveal", { x: 0, y: 0 });
  const again = await log.player("moves again", { token: ada.token, name: "Renamed", bot: true });
  await ada.hear("replaced");
  await ada.hearClose();
  await loseAGame(again); // and the new name
  await records(log, again, game);
}

async function records(log, ada, game) {
  for (const rest of ["", "?changes=true", "?changes=maybe", "/review", "/export?format=avi", "/other"]) {
    await log.call(`/api/games/${game}${rest}`);
  }
  for (const format of ["evf", "rawvf", "mbf", "mine"]) {
    const varies = format.includes("vf") ? ["body"] : [];
    const body = await log.call(`/api/games/${game}/export?format=${format}`, { varies });
    await log.call("/api/import", { method: "POST", body });
  }
  const body = await log.call(`/api/games/${game}/export`, { varies: ["body"] });
  await log.call("/api/import?changes=true&review=true", { method: "POST", body });
  for (const file of [
    "",
    "a shopping list",
    "04 03 00 02 03 00 03 02",
    "4x3x2\n001?\n002H\n001F\n",
    body.subarray(0, 30),
  ]) {
    await log.call("/api/import", { method: "POST", body: file });
  }

  const pages = ["", "?page=2", "?page=0", "?page=x"];
  for (const path of [
    ...["games/g_none", "games/g_none/review", "games/g_none/export", "rounds/r_none", "players/p_none"],
    ...["players/p_none/games", "", "nothing", "games", "import", "me", `players/${ada.id}`],
    ...[...pages, "?wins=beginner/classic", "?wins=x"].map((query) => `players/${ada.id}/games${query}`),
    ...["ratings", "races", "leaderboard"].flatMap((list) => pages.map((query) => list + query)),
    ...["level=daily", "level=expert&no_guess=true&bots=true&period=week&day=2026-01-01", "level=custom"]
      .concat(["no_guess=2", "bots=x", "period=year", "day=today", "day=2026-02-30"])
      .map((query) => `leaderboard?${query}`),
  ]) {
    await log.call(`/api/${path}`);
  }
  await log.call("/api/me", { headers: { authorization: "Bearer unknown" } });
  await log.call("/api/me", { headers: { authorization: `Bearer ${ada.token}` }, varies: ["moves"] });
  for (const method of ["POST", "DELETE", "HEAD"]) await log.call("/api/races", { method });
  for (const path of ["/healthz", "/nothing", "/ws"]) await log.call(path);
  for (const path of ["/", "/metrics"]) await log.call(path, { varies: ["body"] });
  await log.call("/metrics", { headers: { "x-forwarded-for": "192.0.2.1" } });
}

async function help(log) {
  const ada = await log.player("help");
  await ada.ask("new_game", { seed: "help", no_guess: true });
  for (const mode of ["magic", 7, "hint"]) await ada.say("hint", { mode });
  await ada.say("probabilities");
  await ada.say("hint", { mode: "auto" });
  await ada.say("probabilities");
  for (const mode of [undefined, "assist", "hint"]) await ada.say("hint", { mode });
  while (!(await ada.say("hint", { mode: "auto" })).result);

  for (const [mines, ...rows] of [
    [1, "1."],
    [1, "1..", "1.."],
    [2, "121", "..."],
    [2, "F1.", "?1.", "..X"],
    [1, "11", ".."],
    [3, "1."],
    [1, "8."],
    [1, "1.", "."],
    [1, "1x"],
    [-1, ".."],
    [1],
  ]) {
    await ada.say("analyze", { mines, rows, best: true, explain: true });
  }
  for (const fields of [
    {},
    { mines: 1 },
    { rows: [".."] },
    { mines: 1, rows: [".."] },
    { mines: 1, rows: [".."], best: 1 },
  ]) {
    await ada.say("analyze", fields);
  }
}

async function daily(log) {
  const ada = await log.player("daily");
  await ada.say("daily");
  const { game, start, width } = await ada.say("daily_start", {}, SECRET_BOARD);
  await ada.say("reveal", start, SECRET_BOARD);
  for (const op of ["hint", "probabilities", "daily"]) await ada.say(op);
  await ada.say("peek", start);
  await ada.say("analyze", { mines: 1, rows: [".."] });
  await ada.say("timer", { action: "pause" });
  await ada.say("daily_start", {}, SECRET_BOARD);
  for (let i = 0; !(await ada.ask("reveal", { x: i % width, y: Math.floor(i / width) })).result; i++);
  await ada.say("state", {}, [...SECRET_BOARD, "clicks"]);
  for (const op of ["daily", "daily_start"]) await ada.say(op);
  await ada.say("practice", { game });
  for (const path of [`games/${game}`, `players/${ada.id}`]) await log.call(`/api/${path}`);
  await log.call(`/api/players/${ada.id}/games`, { varies: ["clicks"] });
}

async function accounts(log) {
  const [ada, eve] = [await log.player("ada"), await log.player("eve")];
  for (const name of [undefined, 7, "", "\u0007", "x".repeat(25), " Ada L "]) await ada.say("rename", { name });
  await ada.say("change_password", { password: PASSWORD, new_password: PASSWORD });
  for (const username of [undefined, "ab", "x".repeat(25), "a b c", "雷雷雷"]) {
    await ada.say("sign_up", { username, password: PASSWORD });
  }
  for (const password of [undefined, 7, "short", "x".repeat(129), PASSWORD, PASSWORD]) {
    await ada.say("sign_up", { username: "Ada_1", password });
  }
  await ada.say("rename", { name: "Other" });
  await eve.say("sign_up", { username: "ADA_1", password: PASSWORD });
  for (const fields of [{}, { username: "nobody", password: PASSWORD }, { username: "Ada_1", password: "wrong" }]) {
    await eve.say("sign_in", fields);
  }
  await eve.say("sign_in", { username: " ada_1 ", password: PASSWORD });
  await ada.hear("replaced");
  for (const [password, new_password] of [
    [PASSWORD, "short"],
    ["wrong", "battery staple"],
    [PASSWORD, "battery staple"],
  ]) {
    await eve.say("change_password", { password, new_password });
  }
  await (await log.connect("ada again")).say("hello", { protocol: 1, token: ada.token });
  await eve.say("sign_out");
  await eve.say("state");
  await eve.say("hello", { protocol: 1, token: eve.token });
  await eve.say("sign_in", { username: "Ada_1", password: "battery staple" });
  for (const password of [undefined, "wrong", "battery staple"]) await eve.say("delete_account", { password });
  await log.call(`/api/players/${ada.id}`);
  const guest = await log.player("guest");
  await guest.say("delete_account");
  await guest.say("hello", { protocol: 1, token: guest.token });
}

async function lobbies(log) {
  const [host, ben, eve] = [await log.player("host"), await log.player("ben"), await log.player("eve")];
  const hostOps = ["race_settings", "race_add_bot", "race_start", "race_rematch"];
  for (const op of [...hostOps, "race_leave"]) await host.say(op);
  await host.say("race_ready", { ready: true });
  await host.say("race_kick", { player: ben.id });
  for (const settings of [
    ...[{ layout: ["*."] }, { level: "x" }, { on_mine: "x" }, { penalty_ms: -1 }, { penalty_ms: 60001 }, { public: 1 }],
    ...[
      { countdown_ms: 30001 },
      { time_limit_ms: 999 },
      { max_players: 1 },
      { max_players: 101 },
      { max_players: "2" },
    ],
  ]) {
    await host.say("race_create", settings);
  }
  const { race } = await host.say("race_create", { max_players: 2, public: true });
  for (const fields of [{}, { race: 7 }, { race: "" }, { race: "000000" }, { race, spectate: 1 }]) {
    await ben.say("race_join", fields);
  }
  await ben.say("race_join", { race: ` ${race} ` });
  await host.hear("race", ({ players }) => players.length === 2);
  await eve.say("race_join", { race });
  await host.say("race_add_bot");
  await eve.say("race_join", { race, spectate: true });
  await log.call("/api/races");
  for (const ready of [undefined, 1, true]) await ben.say("race_ready", { ready });
  await eve.say("race_ready", { ready: true });
  for (const op of hostOps) await ben.say(op);
  await ben.say("race_kick", { player: host.id });
  await host.say("race_rematch");
  await host.say("race_settings", { level: "expert", on_mine: "eliminate", seed: "a", no_guess: false, cascade: true });
  await host.say("race_add_bot", { pace: "warp" });
  const { players } = await host.say("race_add_bot", { pace: "hard" }, ["name"]);
  await host.say("race_settings", { max_players: 2 });
  await host.say("race_settings", { width: 60, height: 60, mines: 100 });
  for (const player of [undefined, "p_none", host.id, players[2].id, ben.id]) await host.say("race_kick", { player });
  await ben.hear("kicked");
  await ben.say("race_join", { race });
  await eve.say("race_join", { race });
  await eve.say("rename", { name: "Evelyn" });
  await host.say("race_leave");
  await eve.hear("race", (room) => room.host === eve.id && room.players.length === 1);
  await eve.say("race_leave");
  await ben.say("race_join", { race });

  await ben.say("race_quick", { level: "x" });
  await ben.say("race_quick", { level: "expert" });
  await ben.say("race_settings");
  await eve.say("race_quick", { level: "expert" }, ["commitment"]);
  for (const player of [ben, eve]) await player.ask("race_leave");
}

async function races(log) {
  const [host, ben, eve] = [await log.player("host"), await log.player("ben"), await log.player("eve")];
  const { code, layout } = await boardOf(eve, { seed: "race", no_guess: true });
  const mine = cellsOf(layout, "*")[0];
  const { race } = await host.say("race_create", { code, countdown_ms: 0, penalty_ms: 60000 });
  await ben.ask("race_join", { race });
  await host.say("race_start");
  const { game } = await host.hear("game");
  await ben.hear("game");
  await ben.hear("race", inPhase("running"));
  await eve.say("race_join", { race });
  await eve.say("race_join", { race, spectate: true });
  for (const op of ["hint", "probabilities", "new_game", "daily_start", "race_create", "race_quick"]) await ben.say(op);
  for (const op of ["race_start", "race_settings", "race_add_bot", "race_rematch"]) await host.say(op);
  await host.say("race_kick", { player: ben.id });
  await ben.say("peek", mine);
  await ben.say("timer", { action: "pause" });
  await ben.say("sign_in", { username: "nobody", password: PASSWORD });
  for (const op of ["reveal", "flag", "state"]) await ben.say(op, mine);
  await clear(host, layout);
  await log.call(`/api/games/${game}`);
  await ben.say("race_leave", {}, ["saved"]);
  const { round } = await eve.hear("race", inPhase("finished"));
  await host.hear("game", ({ result }) => result?.layout);
  for (const path of [`rounds/${round}`, `players/${host.id}/games`]) await log.call(`/api/${path}`);
  await log.call(`/api/games/${game}`);
  await host.say("race_start");
  await host.say("race_rematch");

  // One is eliminated, and plays alone until the other has finished.
  await host.ask("race_settings", { code, countdown_ms: 0, on_mine: "eliminate" });
  await eve.ask("race_join", { race });
  await host.ask("race_start");
  for (const racer of [host, eve]) await racer.event("game", ({ status }) => status === "playing");
  await host.say("reveal", mine);
  await host.ask("new_game");
  await clear(eve, layout);
  await host.hear("race", (room) => room.phase === "finished" && room.round !== round);
  await host.hear("game", ({ current }) => current === false);
}

async function ratedRace(log) {
  const [host, ben, adviser] = [await log.player("host"), await log.player("ben"), await log.server.player()];
  await host.ask("sign_up", { username: "Host", password: PASSWORD });
  await ben.ask("sign_up", { username: "Ben", password: PASSWORD });
  const { race } = await host.ask("race_create", { level: "intermediate", countdown_ms: 0 });
  await ben.ask("race_join", { race });
  await host.ask("race_start");
  for (const racer of [ben, host]) await racer.event("game").then(() => racer.playOut(adviser, 40));
  await host.hear("race", inPhase("finished"), SECRET_BOARD);
  for (const path of ["ratings", `players/${ben.id}`]) await log.call(`/api/${path}`);
  ben.socket.close();
  await host.hear("race", ({ players }) => !players[0].connected || !players[1].connected, SECRET_BOARD);
}

export const SCENES = { frames, boards, moves, help, daily, accounts, lobbies, races, ratedRace };
