import assert from "node:assert/strict";
import { sql } from "./database.mjs";
import { factsOf, only } from "./fixture.mjs";
import { flagACell } from "./play.mjs";
import { until } from "./server.mjs";

export const VERSIONS_IN_PLAY = ["2-in-play", 3, 4];

/** The first of them is the host. Resolves when all have the board. */
export async function startARace(racers) {
  await racers[0].ask("race_start");
  for (const racer of racers) await racer.event("game", ({ status }) => status === "playing");
}

/** Waits until the moves made so far are stored. A rename is collected with them, or after them. */
export async function untilSaved(server) {
  const witness = await server.player();
  await witness.ask("rename", { name: "Saved" });
  await until(async () => (await server.get(`/api/players/${witness.id}`)).body.player?.name === "Saved");
}

/** The journal knows a player by the end of their id. */
export function journalPagesOf(server, { id }) {
  const tag = `CAST('${id.slice(-8)}' AS BLOB)`;
  return Number(sql(server.dataDir, `SELECT count(*) FROM journal WHERE instr(entries, ${tag})`));
}

/** Waits until the journal has all of a player's moves, and nothing else has any. */
export async function untilJournalHasMoves(server, player) {
  await untilSaved(server);
  assert.ok(journalPagesOf(server, player) > 0);
  assert.equal(sql(server.dataDir, `SELECT count(*) FROM held_moves WHERE player = '${player.id}'`), "0");
}

/** In a cluster a dead node's players have to wait for its lease to end. */
export function comeBack(server, { token }) {
  return until(async () => {
    const client = await server.connect();
    const welcome = await client.send("hello", { protocol: 1, token });
    if (welcome.type === "welcome") return Object.assign(client, { welcome, token, id: welcome.player.id });
    assert.match(welcome.code, /^(moved|busy)$/);
    client.socket.close();
  });
}

const scoresIn = ({ players }) => Object.fromEntries(players.map(({ id, score }) => [id, score]));

async function enterRoom(server, { race, scores, tokens }) {
  const racers = [];
  for (const token of tokens) racers.push(await comeBack(server, { token }));
  const room = racers[0].welcome.race;
  assert.deepEqual([room.race, room.phase, room.host, scoresIn(room)], [race, "lobby", racers[0].id, scores]);
  assert.deepEqual(Object.fromEntries(room.standings.map(({ player, score }) => [player.id, score])), scores);
  return racers;
}

/** Takes up each game as it was left, and moves in it. */
async function playOn(server, games) {
  for (const held of games) {
    const player = await comeBack(server, held);
    const found = held.aside ? await player.ask("resume_game", { kind: held.game.kind }) : player.welcome.game;
    assert.deepEqual(only(found, held.game), held.game);
    if (found.status === "paused") await player.ask("timer", { action: "resume" }).then(() => player.ask("state"));
    await flagACell(player, "question");
    Object.assign(held, { player, aside: false, game: only(await player.ask("state"), held.game) });
  }
}

/** The fixture's games and rooms are there, and go on through a stop and a crash. `start` starts a server on its data. */
export async function assertPlayGoesOn(version, start) {
  const { games, rooms, routes } = factsOf(version);
  let server = await start();
  for (const [path, body] of Object.entries(routes)) assert.deepEqual(only((await server.get(path)).body, body), body);
  for (const room of rooms) {
    const [{ welcome }] = await enterRoom(server, room);
    assert.deepEqual([welcome.race.voided ?? false, welcome.race.settings.penalty_ms], [room.underWay, 7]);
  }
  await playOn(server, games);
  await server.stop();

  server = await start();
  await playOn(server, games);
  await untilSaved(server);
  await server.crash();

  server = await start();
  await playOn(server, games);
  const adviser = await server.player();
  for (const { player, game } of games) {
    const marked = (row, y) => [...row.matchAll(/[F?]/g)].map(({ index }) => ({ x: index, y }));
    for (const cell of player.rows.flatMap(marked)) await player.ask("flag", { ...cell, mark: "none" });
    const { result } = await player.playOut(adviser, game.mines);
    assert.deepEqual([result.status, result.saved], ["won", true]);
  }
  for (const room of rooms) {
    const racers = await enterRoom(server, room);
    await startARace(racers);
    for (const racer of racers) await racer.playOut(adviser, 40);
    const scores = racers.map(({ id }, place) => [id, room.scores[id] + racers.length - 1 - place]);
    assert.deepEqual(scoresIn(await racers[0].event("race", ({ round }) => round)), Object.fromEntries(scores));
  }
}
