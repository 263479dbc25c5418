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
