import assert from "node:assert/strict";
import { test } from "node:test";
import { Cluster, Postgres } from "../e2e/support/cluster.mjs";
import { loseAGame, startAnExpertGame } from "../e2e/support/play.mjs";
import { assertRefused, until } from "../e2e/support/server.mjs";

// A node commits twice a second. The first may have been under way already.
async function twoCommits(node) {
  const commits = () => node.metric("storage_commits_total");
  const before = await commits();
  await until(async () => (await commits()) >= before + 2);
}

test("a cluster carries on", async (t) => {
  const postgres = new Postgres();
  t.after(() => postgres.destroy());
  await postgres.create();
  const count = (cluster, rows) => Number(postgres.sql(cluster.database, `SELECT count(*) FROM ${rows}`));

  async function storedExpertGame(cluster, node) {
    const player = await cluster.player(node);
    await startAnExpertGame(player);
    await twoCommits(cluster[node]);
    return player;
  }

  await t.test("with a co-op game whose node is killed", async (t) => {
    const cluster = await Cluster.during(t, postgres);
    const host = await cluster.player("a");
    const { race } = await host.ask("race_create", { mode: "coop", level: "expert" });
    await host.ask("race_start");
    const [friend] = await cluster.follow(await cluster.player("b"), "race_join", { race });
    const { game } = await friend.event("game");
    await friend.ask("hint", { mode: "auto" });
    await twoCommits(cluster.a);
    await cluster.a.crash();

    const back = await cluster.resume(friend);
    assert.deepEqual([back.welcome.game.game, back.welcome.race.phase, back.rows], [game, "running", friend.rows]);
    assert.equal((await back.ask("hint", { mode: "auto" })).status, "playing");
  });

  await t.test("when a node is killed", async (t) => {
    const cluster = await Cluster.during(t, postgres);
    const solo = await storedExpertGame(cluster, "a");
    const host = await cluster.player("a");
    const { race } = await host.ask("race_create", { level: "expert", countdown_ms: 0 });
    const [guest] = await cluster.follow(await cluster.player("b"), "race_join", { race });
    await host.ask("race_start");
    await guest.event("game");

    const announced = [];
    const play = async (player) => {
      for (let i = 0; i < 1000; i++) if (announced.push(await loseAGame(player)) === 100) cluster.a.crash();
    };
    await Promise.allSettled(Array.from({ length: 8 }, () => cluster.player("a").then(play)));

    const killedAt = Date.now();
    const back = await cluster.resume(solo);
    t.diagnostic(`the game went on after ${Date.now() - killedAt} ms`);
    assert.deepEqual([back.rows, back.welcome.game.rankable], [solo.rows, false]);
    assert.equal((await back.ask("flag", { x: 0, y: 15 })).status, "playing");
    const { welcome } = await cluster.resume(guest);
    assert.deepEqual(
      [welcome.race.race, welcome.race.phase, welcome.race.host, welcome.game],
      [race, "lobby", host.id, undefined],
    );
    assert.equal(
      count(cluster, `games WHERE id IN ('${announced.map(({ game }) => game).join("','")}')`),
      announced.length,
    );
    assert.equal(count(cluster, "games WHERE race IS NOT NULL"), 0);
  });

  await t.test("when a node freezes past its lease, which then writes nothing", async (t) => {
    const cluster = await Cluster.during(t, postgres);
    const ada = await cluster.player("a");
    const { game } = await ada.ask("new_game", { layout: ["*.*."] });
    await ada.ask("reveal", { x: 1, y: 0 });
    await until(() => count(cluster, "held_games WHERE status = 'playing'"));

    cluster.a.child.kill("SIGSTOP");
    const stale = ada.send("reveal", { x: 0, y: 0 });
    const back = await cluster.resume(ada).finally(() => cluster.a.child.kill("SIGCONT"));
    await assert.rejects(stale, /closed/);
    assert.equal((await back.ask("reveal", { x: 3, y: 0 })).status, "won");

    // It starts afresh under a higher epoch.
    await until(() => count(cluster, "nodes WHERE id = 3"));
    assert.match(cluster.a.log, /event=fenced/);
    assert.equal((await cluster.a.get(`/api/games/${game}`)).body.result.status, "won");
    assert.match((await cluster.resume(ada, cluster.urlOf("a"))).url, /node\/b$/);
  });

  await t.test("when the database restarts", async (t) => {
    const cluster = await Cluster.during(t, postgres);
    const [ada, ben] = [await cluster.player("a"), await storedExpertGame(cluster, "b")];
    const before = await loseAGame(ada);
    await postgres.stop();

    const during = await loseAGame(ada);
    assert.deepEqual([before.saved, during.saved], [true, false]);
    assertRefused(await ada.send("daily"), "storage_failing", /database/);
    assertRefused((await cluster.a.get("/api/leaderboard")).body, "storage_failing");
    await ben.ask("flag", { x: 0, y: 15 });
    await until(async () => (await cluster.b.get("/healthz")).status === 503);

    await postgres.start();
    for (const node of [cluster.a, cluster.b]) await until(async () => (await node.get("/healthz")).status === 200);
    for (const { game } of [before, during]) assert.equal((await cluster.b.get(`/api/games/${game}`)).status, 200);
    assert.deepEqual([count(cluster, "games"), count(cluster, "nodes WHERE id <= 2")], [2, 2]);
    assert.equal((await ben.ask("state")).rankable, true);
  });

  for (const { name, cause, cut } of [
    { name: "a row is locked", cause: /lock timeout/ },
    { name: "the connection is cut", cause: /connection/, cut: true },
  ]) {
    await t.test(`when ${name} in the middle of saving a crowd`, async (t) => {
      const cluster = await Cluster.during(t, postgres);
      const crowd = await Promise.all(Array.from({ length: 250 }, () => cluster.player("a")));
      await until(() => count(cluster, "players") === crowd.length);
      const unlock = await postgres.hold(
        cluster.database,
        "SELECT 1 FROM players WHERE id = (SELECT id FROM players ORDER BY id OFFSET 100 LIMIT 1) FOR UPDATE",
      );
      await Promise.all(crowd.map(startAnExpertGame));

      const stuck = "pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE 'UPDATE players%'";
      await until(async () => {
        if (cut) postgres.sql(cluster.database, `SELECT pg_terminate_backend(pid) FROM ${stuck}`);
        return cause.test((await cluster.a.get("/healthz")).body.message);
      });
      await unlock();
      await until(() => count(cluster, "held_games WHERE status = 'playing'") === crowd.length);
      await until(async () => (await cluster.a.get("/healthz")).status === 200);
      await cluster.a.stop();
      assert.equal(count(cluster, "held_moves WHERE length(moves) > 6"), crowd.length);
    });
  }

  await t.test("when its nodes restart one at a time", async (t) => {
    const cluster = await Cluster.during(t, postgres);
    let ada = await cluster.player("a");
    await startAnExpertGame(ada);
    const { race } = await ada.ask("race_create");
    for (const [turn, name] of ["a", "b"].entries()) {
      await ada.ask("flag", { x: turn, y: 15 });
      await cluster[name].stop();
      const back = await cluster.resume(ada);
      assert.deepEqual([back.rows, back.welcome.game.rankable, back.welcome.race.race], [ada.rows, true, race]);
      await cluster.start(name);
      ada = back;
    }
  });
});
