import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { test } from "node:test";
import { Postgres } from "../e2e/support/cluster.mjs";
import { loseAGame, startAnExpertGame } from "../e2e/support/play.mjs";
import { assertRefused, Server, until } from "../e2e/support/server.mjs";

/** A node whose way to the database can be made to fail, for the length of the test `t`. */
async function nodeBehindARelay(t, database) {
  const url = new URL(database);
  const port = url.port;
  let held;
  let doomed;
  const relay = createServer((node) => {
    const postgres = connect(port, "127.0.0.1");
    let lose;
    for (const [from, to] of [
      [node, postgres],
      [postgres, node],
    ]) {
      from.on("error", () => {}).on("close", () => to.destroy());
      from.setNoDelay().on("data", (chunk) => {
        if (doomed && chunk.includes(doomed.word)) [lose, doomed] = [doomed.lost, undefined];
        if (lose && from === postgres && chunk.includes("COMMIT")) return lose(from.destroy());
        held ? held.push(() => to.write(chunk)) : to.write(chunk);
      });
    }
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  url.port = relay.address().port;
  const server = await Server.during(t, { flags: ["--database-url", url.href] });
  t.after(() => relay.close());
  return Object.assign(server, {
    /** The next transaction that mentions `word` commits, and the connection breaks before the node hears so. */
    loseAnswer: (word) =>
      new Promise((lost) => {
        doomed = { word, lost };
      }),
    /** Keeps all traffic back, with no error, for the length of `during`. */
    async silence(during) {
      held = [];
      await during().finally(() => {
        for (const deliver of held) deliver();
        held = undefined;
      });
    },
  });
}

test("a node on a bad line to PostgreSQL", async (t) => {
  const postgres = new Postgres();
  t.after(() => postgres.destroy());
  await postgres.create();

  await t.test("tells players when the database is silent, and saves their games afterward", async (t) => {
    const node = await nodeBehindARelay(t, postgres.newDatabase());
    const ada = await node.player();
    let result;
    await node.silence(async () => {
      result = await loseAGame(ada);
      assert.equal(result.saved, false);
      assertRefused((await node.get("/healthz")).body, "storage_failing", /does not answer/);
      assertRefused(await ada.send("daily"), "storage_failing");
    });
    await until(async () => (await node.get(`/api/games/${result.game}`)).status === 200);
    assert.equal((await node.get("/healthz")).status, 200);
  });

  await t.test("counts a game once when the answer to its commit is lost", async (t) => {
    const node = await nodeBehindARelay(t, postgres.newDatabase());
    const ada = await node.player();
    await startAnExpertGame(ada);
    const lost = node.loseAnswer("expert/classic");
    await ada.ask("new_game");
    await lost;
    await until(async () => (await loseAGame(ada)).saved);
    assert.equal((await node.get(`/api/players/${ada.id}`)).body.lists[0].played, 1);
  });

  await t.test("opens the rooms that it adopts when the answer to that is lost", async (t) => {
    const database = postgres.newDatabase();
    const first = await Server.during(t, { flags: ["--database-url", database] });
    const node = await nodeBehindARelay(t, database);
    const { race } = await (await first.player()).ask("race_create");
    const ben = await node.player();
    await Promise.all([node.loseAnswer(race), first.stop()]);
    await until(async () => (await ben.send("race_join", { race })).type === "race");
  });
});
