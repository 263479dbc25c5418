// The dearest use of each operation and route. A case gets ready, and gives the tasks that are then repeated side by
// side. One that takes a second argument gets the longest game that can be stored.
import { setTimeout as delay } from "node:timers/promises";
import { Address, frame } from "./address.mjs";

const LARGEST_FRAME = 128 * 1024;
const HUGE = { width: 255, height: 255 };
const CENTRE = { x: 127, y: 127 };
const PASSWORD = "correct horse";

const inTurn = (guests, requests) => {
  const frames = requests.map(frame);
  return guests.map((guest, next) => () => guest.send(frames[next++ % frames.length]));
};

const inOrder = (guests, requests) => {
  const frames = requests.map(frame);
  return guests.map((guest) => () => Promise.all(frames.map(guest.send)));
};

const calling = (own, times, paths, options) =>
  paths.flatMap((path) => Array(times).fill(() => own.call(path, options).then(() => delay(5))));

const everyone = (guests, fields) => Promise.all(guests.map((guest) => guest.send(fields)));

/** The first 100 race, and the rest watch. */
async function gather([host, ...others], settings) {
  const reply = await host.send({ op: "race_create", max_players: 100, countdown_ms: 0, no_guess: false, ...settings });
  const { race } = JSON.parse(reply);
  await Promise.all(others.map((guest, i) => guest.send({ op: "race_join", race, spectate: i >= 99 })));
}

export const CASES = {
  async nothing() {
    return [];
  },

  // 100 seats on the largest board. Leaving ends the round at once, and so stores its games.
  async race(own) {
    const guests = await own.guests(100);
    async function round() {
      await gather(guests, { ...HUGE, mines: 2000 });
      await guests[0].send({ op: "race_start" });
      await delay(200);
      await everyone(guests, { op: "race_leave" });
    }
    return [round];
  },

  // The same, with 100 who watch, and rounds that run out of time while all move and ask for their boards.
  async rematch(own) {
    const guests = await own.guests(200);
    await gather(guests, { ...HUGE, mines: 2000, time_limit_ms: 1000, penalty_ms: 0 });
    const moves = Array.from({ length: 50 }, (_, i) => ({ op: "reveal", x: i * 5, y: i * 3 }));
    return [
      ...inTurn([guests[0]], [{ op: "race_start" }, { op: "race_rematch" }]),
      ...inTurn(guests.slice(1, 100), [...moves, { op: "state" }]),
    ];
  },

  // One address cannot fill a room at once, so a second one lends it 100 members.
  async fidget(own) {
    const guests = [...(await own.guests(200)), ...(await new Address(own.port, "192.0.2.3").guests(100))];
    await gather(guests, { public: true });
    const readiness = [true, false].map((ready) => ({ op: "race_ready", ready }));
    const names = ["雷", "雨"].map((letter) => ({ op: "rename", name: letter.repeat(24) }));
    return inTurn(guests, [...readiness, ...names, { op: "race_settings", max_players: 100 }]);
  },

  async rooms(own) {
    const guests = await own.guests(200);
    const create = { op: "race_create", public: true };
    return [
      ...inTurn(guests, [create, { op: "race_quick" }, { op: "race_leave" }, { op: "race_join", race: "000000" }]),
      ...calling(own, 2, ["/api/races"]),
    ];
  },

  async computers(own) {
    const hosts = await own.guests(100);
    await everyone(hosts, { op: "race_create", width: 50, height: 50, mines: 500, no_guess: false, countdown_ms: 0 });
    for (let i = 0; i < 7; i++) await everyone(hosts, { op: "race_add_bot", pace: "hard" });
    return hosts.map((host) => () => host.send({ op: "race_start" }).then(() => delay(500)));
  },

  async practice(own, { game, moves }) {
    return inTurn(await own.guests(100), [{ op: "practice", game, moves }]);
  },

  async undo(own, { game, moves }) {
    const guests = await own.guests(4);
    for (const guest of guests) await guest.ask({ op: "practice", game, moves });
    return inOrder(guests, [{ op: "new_game", undoable: true }, { op: "undo_new_game" }, { op: "state" }]);
  },

  // Each reveal floods the whole board, and most of them win it.
  async floods(own) {
    const requests = [{ op: "new_game", ...HUGE, mines: 1 }, { op: "reveal", ...CENTRE }, { op: "state" }];
    return inOrder(await own.guests(200), requests);
  },

  async states(own) {
    const guests = await own.guests(200);
    await everyone(guests, { op: "new_game", ...HUGE, mines: 2000 });
    await everyone(guests, { op: "reveal", ...CENTRE });
    const clock = ["pause", "resume"].map((action) => ({ op: "timer", action }));
    return inTurn(guests, [{ op: "state" }, ...clock, { op: "state" }, { op: "peek", ...CENTRE }]);
  },

  async moves(own) {
    const guests = await own.guests(200);
    await everyone(guests, { op: "new_game", level: "expert", cascade: true });
    await everyone(guests, { op: "reveal", x: 9, y: 9 });
    return inTurn(guests, [
      { op: "flag", x: 29, y: 0 },
      { op: "chord", x: 9, y: 9 },
    ]);
  },

  async daily(own) {
    const requests = [{ op: "daily" }, { op: "daily_start" }, { op: "resume_game", kind: "daily" }, { op: "new_game" }];
    return inTurn(await own.guests(200), requests);
  },

  async solver(own) {
    const dense = { op: "new_game", ...HUGE, mines: 13000, seed: "dense" };
    const lattice = Array.from({ length: 255 }, (_, y) => (y % 2 ? `${".2".repeat(127)}.` : ".".repeat(255)));
    return inTurn(await own.guests(200), [
      { ...dense, no_guess: true },
      dense,
      { op: "reveal", ...CENTRE },
      { op: "probabilities" },
      { op: "hint", mode: "auto" },
      { op: "analyze", mines: 16000, rows: lattice, best: true },
    ]);
  },

  async passwords(own) {
    const guests = await own.guests(200);
    return guests.flatMap((guest, i) => {
      const account = { username: `greedy${i}`, password: PASSWORD };
      const change = { op: "change_password", ...account, new_password: PASSWORD };
      return inTurn([guest], [{ op: "sign_up", ...account }, change, { op: "sign_in", ...account }]);
    });
  },

  // All at once, each with a stored game, a room, and moves on several pages of the journal.
  async deletions(own) {
    const guests = await own.guests(200);
    await everyone(guests, { op: "new_game", layout: ["*."] });
    await everyone(guests, { op: "reveal", x: 0, y: 0 });
    await everyone(guests.slice(100), { op: "race_create" });
    await everyone(guests, { op: "new_game" });
    for (let page = 0; page < 4; page++) await everyone(guests, { op: "flag", x: 0, y: 0 }).then(() => delay(500));
    return inTurn(guests, [{ op: "delete_account" }]);
  },

  // Each welcome carries the largest board. Tokens that nobody has are looked up in the database.
  async hellos(own) {
    const guests = await own.guests(100);
    await everyone(guests, { op: "new_game", ...HUGE, mines: 2000 });
    await everyone(guests, { op: "reveal", ...CENTRE });
    const tokens = [...guests.map(({ token }) => token), ...Array(20).fill("unknown")];
    return tokens.map((token) => async () => {
      const connection = await own.connect();
      await connection?.send({ op: "hello", protocol: 1, token });
      connection?.socket.terminate();
    });
  },

  async pings(own) {
    const connections = await Promise.all(Array.from({ length: 250 }, () => own.connect()));
    const flood = ({ socket }) => {
      for (let i = 0; i < 100 && socket.bufferedAmount === 0; i++) socket.ping();
      return delay(10);
    };
    return [...inTurn(connections, [{ op: "ping" }]), ...connections.slice(0, 50).map((one) => () => flood(one))];
  },

  async frames(own) {
    const connections = await Promise.all(Array.from({ length: 250 }, () => own.connect()));
    return inTurn(connections, [{ op: "ping", padding: Array(LARGEST_FRAME / 2 - 20).fill(0) }]);
  },

  // The longest requests, with points that pack badly, for games that end at once and so are stored.
  async traces(own) {
    const points = Array.from({ length: 6000 }, (_, i) => [i * i, (i % 2) * 999, 0]);
    return (await own.guests(40)).map(({ send }) => async () => {
      const { game } = JSON.parse((await send({ op: "new_game", layout: ["*."] })) ?? "{}");
      await send({ op: "reveal", x: 0, y: 0 });
      await send({ op: "trace", game, points });
    });
  },

  async uploads(own, { game }) {
    const file = await fetch(`http://127.0.0.1:${own.port}/api/games/${game}/export`);
    return [
      ...calling(own, 2, ["/api/import?changes=true&review=true"], { body: Buffer.from(await file.arrayBuffer()) }),
      ...calling(own, 2, ["/api/import"], { body: Buffer.alloc(16 << 20, "*") }),
    ];
  },

  async exports(own, { game }) {
    const rests = ["?changes=true", "/export?format=evf", "/export?format=rawvf", "/export?format=mine"];
    return rests.flatMap((rest) => calling(own, 10, [`/api/games/${game}${rest}`]));
  },

  async reviews(own, { game }) {
    return calling(own, 40, [`/api/games/${game}/review`]);
  },

  async lists(own) {
    const { ask, id, token } = await own.guest();
    for (let game = 0; game < 25; game++) {
      await ask({ op: "new_game", layout: Array(50).fill("*.".repeat(25)) });
      await ask({ op: "reveal", x: 0, y: 0 });
    }
    const lists = ["me", "leaderboard", "ratings", "races", "rounds/none", `players/${id}`, `players/${id}/games`];
    const paths = ["/", "/healthz", ...lists.map((list) => `/api/${list}`)];
    return calling(own, 10, paths, { headers: { authorization: `Bearer ${token}` } });
  },
};

/** These are judged by what they store. */
export const HOARDS = {
  async retakes(own, { game, moves, mine }) {
    return inOrder(await own.guests(4), [
      { op: "practice", game, moves },
      { op: "reveal", ...mine },
    ]);
  },

  async losses(own) {
    return inOrder(await own.guests(40), [
      { op: "new_game", layout: ["*."] },
      { op: "reveal", x: 0, y: 0 },
    ]);
  },
};
