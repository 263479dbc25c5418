// Makes a fixture with games and rooms in mid-play, and notes what its players should find there.
// usage: MINEWIRE_EARLIER_RELEASE=1 MINEWIRE_SERVER=THE_RELEASE_OF_THAT_SCHEMA node make-database.mjs 2-in-play|3|4
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { databaseIn, sql } from "../support/database.mjs";
import { copyFixture, FIXTURES, factsOf } from "../support/fixture.mjs";
import { startARace, untilJournalHasMoves, untilSaved } from "../support/in-play.mjs";
import { flagACell } from "../support/play.mjs";
import { Server } from "../support/server.mjs";

process.env.MINEWIRE_EARLIER_RELEASE = "1";

const BOARD = { level: "intermediate", no_guess: true };
const open = (dataDir) => Server.start({ dataDir, flags: ["--guest-days", "0"] });

async function beginGame(player, op = "new_game") {
  const { start = { x: 8, y: 8 } } = await player.ask(op, op === "new_game" ? BOARD : {});
  await player.ask("reveal", start);
  await flagACell(player, "question");
  return player;
}

async function gameOf(player) {
  const { game, kind, status, mines, mines_left, rows } = await player.ask("state");
  return { token: player.token, game: { game, kind, status, mines, mines_left, rows } };
}

/** Three games, a room whose second round has finished, and one whose third is under way. It ends with a stop. */
async function schema2() {
  const server = await open(copyFixture(2));
  const named = (name) => server.player({ name });
  const [solo, paused] = [await beginGame(await named("Solo")), await beginGame(await named("Paused"))];
  await paused.ask("timer", { action: "pause" });
  const games = [
    await gameOf(solo),
    await gameOf(paused),
    await gameOf(await beginGame(await named("Daily"), "daily_start")),
  ];

  const [rooms, rounds, adviser] = [[], [], await named("Adviser")];
  for (const underWay of [false, true]) {
    const racers = [await named("Host"), await named("Second"), await named("Third")];
    const [host, second, third] = racers;
    const { race } = await host.ask("race_create", { ...BOARD, countdown_ms: 0, penalty_ms: 7 });
    for (const racer of [second, third]) await racer.ask("race_join", { race });
    let room;
    for (const order of [racers, [second, third, host]]) {
      if (room) await host.ask("race_rematch");
      await startARace(racers);
      for (const racer of order) await racer.playOut(adviser, 40);
      room = await host.event("race", ({ round }) => round && !rounds.includes(round));
      rounds.push(room.round);
    }
    const scores = Object.fromEntries(room.players.map(({ id, score }) => [id, score]));
    rooms.push({ race, underWay, scores, tokens: racers.map(({ token }) => token) });
    if (!underWay) continue;
    await host.ask("race_rematch");
    await startARace(racers);
    await flagACell(second);
  }
  const routes = {};
  for (const round of rounds) routes[`/api/rounds/${round}`] = (await server.get(`/api/rounds/${round}`)).body;
  await server.stop();
  return [server.dataDir, { games, rooms, routes }];
}

/** All that, a game that a race has set aside, and moves that only the journal has. It ends with kill -9. */
async function schema3() {
  const facts = factsOf("2-in-play");
  const server = await open(copyFixture("2-in-play"));
  const racer = await beginGame(await server.player({ name: "Aside" }));
  const journaled = await beginGame(await server.player({ name: "Journal" }));
  facts.games.push({ ...(await gameOf(racer)), aside: true });
  await racer.ask("race_create", { countdown_ms: 0 });
  await racer.ask("race_add_bot", { pace: "easy" });
  await startARace([racer]);
  await untilJournalHasMoves(server, journaled);
  facts.games.push(await gameOf(journaled));
  await server.crash();
  return [server.dataDir, facts];
}

/** All that, a finished series, a puzzle's rating, and a finished co-op game beside one under way. It ends with kill -9. */
async function schema4() {
  const facts = factsOf(3);
  const server = await open(copyFixture(3));
  const team = [await server.player({ name: "First" }), await server.player({ name: "Second" })];
  const [[first, second], adviser] = [team, await server.player({ name: "Adviser" })];

  const { event } = await first.ask("event_create", {
    name: "Cup",
    format: "series",
    rounds: 1,
    ...BOARD,
    countdown_ms: 0,
  });
  for (const player of team) await player.ask("event_join", { event });
  await first.ask("event_start", { event });
  for (const player of team) await player.event("game").then(() => player.playOut(adviser, 40));
  await first.event("event", ({ phase }) => phase === "finished");

  const { puzzle } = await first.ask("puzzle");
  await first.ask("puzzle_answer", { puzzle, x: 0, y: 0 });

  const { race } = await first.ask("race_create", { ...BOARD, mode: "coop" });
  await second.ask("race_join", { race });
  await first.ask("race_start");
  await first.ask("hint", { mode: "auto" });
  const { game } = await second.playOut(adviser, 40);
  await first.event("race", ({ shares }) => shares);
  await first.ask("race_rematch");
  await first.ask("race_start");
  await second.ask("hint", { mode: "auto" });
  facts.games.push(await gameOf(second));

  await untilSaved(server);
  for (const path of [`/api/events/${event}`, `/api/games/${game}`, `/api/players/${second.id}/games`]) {
    facts.routes[path] = (await server.get(path)).body;
  }
  await server.crash();
  return [server.dataDir, facts];
}

const version = process.argv[2];
const [folder, facts] = await { "2-in-play": schema2, 3: schema3, 4: schema4 }[version]();
sql(folder, "VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
copyFileSync(databaseIn(folder), join(FIXTURES, `schema-${version}.db`));
writeFileSync(join(FIXTURES, `schema-${version}.json`), `${JSON.stringify(facts)}\n`);
