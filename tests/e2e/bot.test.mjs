import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { ROOT } from "./support/paths.mjs";
import { Server } from "./support/server.mjs";

test("the example bot joins by link and clears the board", async (t) => {
  const server = await Server.during(t);
  const host = await server.player();
  const { race } = await host.ask("race_create", { countdown_ms: 0, penalty_ms: 1, level: "intermediate" });
  const bot = promisify(execFile)(
    process.execPath,
    [join(ROOT, "docs/example-bot.mjs"), `${server.url}/#/race/${race}`],
    {
      env: { ...process.env, NODE_PATH: join(ROOT, "web/node_modules") },
    },
  );
  await host.event("race", ({ players }) => players[1]?.ready);
  await host.ask("race_start");
  const { players } = await host.event("race", (message) => message.players[1]?.status === "finished");
  assert.equal(players[1].bot, true);
  await host.ask("race_leave");
  assert.match((await bot).stdout, /place 1 of 2/);
});
