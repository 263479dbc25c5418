import assert from "node:assert/strict";
import { test } from "node:test";
import { Cluster, Postgres } from "../e2e/support/cluster.mjs";

test("events in a cluster", async (t) => {
  const postgres = new Postgres();
  t.after(() => postgres.destroy());
  await postgres.create();

  await t.test("a series takes players from both nodes, and goes on when its own is killed", async (t) => {
    const cluster = await Cluster.during(t, postgres);
    const adviser = await cluster.player("b");
    const isNew = ({ status }) => status === "playing";
    async function playRound(...racers) {
      for (const racer of racers) {
        await racer.event("game", isNew);
        await racer.playOut(adviser, 40);
      }
    }

    const ada = await cluster.player("a", { name: "Ada" });
    const settings = { name: "Cup", format: "series", rounds: 2, break_ms: 0, countdown_ms: 0, level: "intermediate" };
    const { event } = await ada.ask("event_create", settings);
    await ada.ask("event_join", { event });
    const [ben] = await cluster.follow(await cluster.player("b", { name: "Ben" }), "event_join", { event });
    await ada.ask("event_start", { event });
    await playRound(ada, ben);
    await ben.event("game", isNew);
    await cluster.a.crash();

    const back = [await cluster.resume(ada), await cluster.resume(ben)];
    assert.deepEqual([back[0].welcome.event.round, back[0].welcome.event.you.points], [2, 1]);
    await playRound(...back);
    await back[1].event("event", ({ phase }) => phase === "finished");
    const { standings } = (await cluster.b.get(`/api/events/${event}`)).body;
    assert.deepEqual(
      standings.map(({ player, points, rounds }) => [player.name, points, rounds.length]),
      [
        ["Ada", 2, 2],
        ["Ben", 0, 2],
      ],
    );
  });
});
