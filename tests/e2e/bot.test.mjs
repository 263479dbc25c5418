import assert from "node:assert/strict";
import { test } from "node:test";
import { loseToTheBot, startExampleBot } from "./support/bot.mjs";
import { Server } from "./support/server.mjs";

test("the example bot joins by link, sits out a restart and clears the board", async (t) => {
  const first = await Server.during(t);
  const creator = await first.player();
  const { race } = await creator.ask("race_create", { countdown_ms: 0, penalty_ms: 1, level: "intermediate" });
  const bot = startExampleBot(`${first.url}/#/race/${race}`);
  await creator.event("race", ({ players }) => players[1]?.ready);
  await first.stop();

  const second = await Server.during(t, { port: first.port, dataDir: first.dataDir });
  const host = await second.player({ token: creator.token });
  // Without an id the reply is taken for an event, which tells of the bot even if that was back first.
  host.socket.send(JSON.stringify({ op: "race_ready", ready: true }));
  await loseToTheBot(host);
  assert.match(await bot, /place 1 of 2/);
});

test("two example bots play an arena by its links, with nothing to send but moves", async (t) => {
  const server = await Server.during(t);
  const organiser = await server.player();
  const settings = { name: "Bots", format: "arena", countdown_ms: 0, penalty_ms: 1 };
  const { event } = await organiser.ask("event_create", settings);
  const bots = [`/event/${event}`, `/#/event/${event}`].map((path) => startExampleBot(server.url + path));
  await organiser.event("event", ({ players }) => players === 2);
  await organiser.ask("event_start", { event });
  await organiser.event("event", ({ rounds_played }) => rounds_played >= 3);
  const { standings } = await organiser.ask("event_end", { event });
  assert.ok(standings[0].points >= 4);
  assert.deepEqual(
    (await Promise.all(bots)).sort(),
    [1, 2].map((rank) => `Finished in place ${rank} of 2\n`),
  );
  assert.equal((await server.get(`/api/events/${event}`)).body.phase, "finished");
});
