import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { winLikeAScript } from "./support/play.mjs";
import { runServer, Server } from "./support/server.mjs";

const listed = async (server, bots = false) =>
  (await server.get(`/api/leaderboard?no_guess=true&bots=${bots}`)).body.entries.map(({ game }) => game);

test("a script's win is held, and inspect finds the same fault in its replay", async (t) => {
  const server = await Server.during(t, { judge: true });
  const win = await winLikeAScript(await server.player(), await server.player());
  assert.deepEqual([win.held, win.ranked, win.unranked], [true, false, "held"]);
  assert.deepEqual(await listed(server), []);

  const file = join(server.dataDir, "game.rawvf");
  writeFileSync(file, (await server.get(`/api/games/${win.game}/export?format=rawvf`)).body);
  const [{ fair_play }] = JSON.parse(runServer(["inspect", file, "--json"]).stdout);
  assert.equal(fair_play.verdict, "suspect");
  const burst = fair_play.signals.find(({ name }) => name === "burst");
  assert.ok(burst.value > burst.limit);
});

test("the operator has the entries judged that are on the lists already, but not those of bots", async (t) => {
  const server = await Server.during(t);
  const play = async (hello) => (await winLikeAScript(await server.player(hello), await server.player())).game;
  const [disguised, declared] = await Promise.all([play(), play({ bot: true })]);
  assert.deepEqual(await listed(server), [disguised]);

  const judge = () => runServer(["judge-entries", "--data-dir", server.dataDir]).stdout;
  assert.match(judge(), new RegExp(`^Held ${disguised} by .* burst `, "m"));
  assert.deepEqual(await listed(server), []);
  assert.deepEqual(await listed(server, true), [declared]);
  assert.equal((await server.get(`/api/games/${disguised}`)).body.result.held, true);
  assert.match(judge(), /Held for a moderator: 0/);
});

test("the daily list can be narrowed to accounts", async (t) => {
  const server = await Server.during(t);
  const adviser = await server.player();
  const [guest, holder] = [await server.player({ name: "Scout", bot: true }), await server.player({ bot: true })];
  await holder.ask("sign_up", { username: "Ada", password: "long enough" });
  for (const player of [guest, holder]) {
    await player.ask("reveal", (await player.ask("daily_start")).start);
    await player.playOut(adviser, 40);
  }
  const names = async (accounts) =>
    (await server.get(`/api/leaderboard?level=daily&bots=true&accounts=${accounts}`)).body.entries.map((e) => e.name);
  assert.deepEqual((await names(false)).sort(), ["Ada", "Scout"]);
  assert.deepEqual(await names(true), ["Ada"]);
});
