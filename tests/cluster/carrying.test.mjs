import assert from "node:assert/strict";
import { test } from "node:test";
import { Cluster, Postgres } from "../e2e/support/cluster.mjs";
import { assertFixtureIsWhole, copyFixture, factsOf } from "../e2e/support/fixture.mjs";
import {
  assertPlayGoesOn,
  comeBack,
  startARace,
  untilJournalHasMoves,
  untilSaved,
  VERSIONS_IN_PLAY,
} from "../e2e/support/in-play.mjs";
import { startAnExpertGame } from "../e2e/support/play.mjs";
import { runServer, Server } from "../e2e/support/server.mjs";

const ACCOUNT = { username: "Ada", password: "correct horse" };

const standingsIn = ({ standings }) => standings.map(({ player, score }) => [player.name, score]);

/** A room on node `a`, after one round that a guest has won. */
async function roomWithAWinner(cluster) {
  const [host, winner] = [await cluster.player("a", { name: "Host" }), await cluster.player("a", { name: "Winner" })];
  const { race } = await host.ask("race_create", { level: "intermediate", countdown_ms: 0 });
  await winner.ask("race_join", { race });
  await startARace([host, winner]);
  const adviser = await cluster.player("b");
  for (const racer of [winner, host]) await racer.playOut(adviser, 40);
  const { round } = await host.event("race", ({ phase }) => phase === "finished");
  return { host, winner, race, round };
}

// The crashes wait for a lease to end, so they do it side by side.
test("what is in play is carried", { concurrency: true }, async (t) => {
  const postgres = new Postgres();
  t.after(() => postgres.destroy());
  await postgres.create();

  /** Gives a way to start a node on the result. */
  function migrate(t, dataDir) {
    const database = ["--database-url", postgres.newDatabase()];
    const { status, stderr } = runServer(["migrate", "--data-dir", dataDir, ...database]);
    assert.equal(status, 0, stderr);
    return () => Server.during(t, { flags: [...database, "--guest-days", "0"] });
  }

  const cases = {
    async "by migrate, from the journal of a server that has crashed"(t) {
      const server = await Server.during(t);
      const ada = await server.player();
      await startAnExpertGame(ada);
      await untilJournalHasMoves(server, ada);
      await server.crash();
      assert.deepEqual((await comeBack(await migrate(t, server.dataDir)(), ada)).rows, ada.rows);
    },

    async "nowhere by a player who is removed, not even in the journal"(t) {
      const database = postgres.newDatabase();
      const node = await Server.during(t, { flags: ["--database-url", database] });
      const [ada, ben] = [await node.player(), await node.player()];
      await Promise.all([ada, ben].map(startAnExpertGame));
      await untilSaved(node);
      const isJournaled = ({ id }) =>
        postgres.sql(database, `SELECT count(*) FROM journal WHERE position('${id.slice(-8)}' IN entries) > 0`) !== "0";
      assert.deepEqual([ada, ben].map(isJournaled), [true, true]);
      assert.equal(runServer(["remove-player", ada.id, "--database-url", database]).status, 0);
      assert.deepEqual([ada, ben].map(isJournaled), [false, true]);
    },

    async "as a blank in a room's standings, for a player who is deleted on another node"(t) {
      const cluster = await Cluster.during(t, postgres);
      const { host, winner, round } = await roomWithAWinner(cluster);
      const elsewhere = await (await cluster.player("b")).ask("race_create");
      const [moved] = await cluster.follow(winner, "race_join", { race: elsewhere.race });
      await moved.ask("delete_account");

      const room = await host.event("race", ({ standings }) => standings?.[0]?.player.deleted);
      assert.deepEqual(standingsIn(room), [
        ["Deleted player", 1],
        ["Host", 0],
      ]);
      const { body } = await cluster.a.get(`/api/rounds/${round}`);
      assert.doesNotMatch(JSON.stringify([room, body]), new RegExp(`Winner|${winner.id}`));
    },

    async "to the account, as a guest's score, when signing in moves them to another node"(t) {
      const cluster = await Cluster.during(t, postgres);
      const { host, winner, race } = await roomWithAWinner(cluster);
      const ada = await cluster.player("b");
      await ada.ask("sign_up", ACCOUNT);
      const [signedIn, { token }] = await cluster.follow(winner, "sign_in", ACCOUNT);
      assert.match(signedIn.url, /node\/b$/);
      const [, room] = await cluster.follow(Object.assign(signedIn, { token }), "race_join", { race });

      assert.deepEqual(standingsIn(room), [
        ["Ada", 1],
        ["Host", 0],
      ]);
      const { players } = await host.ask("race_rematch");
      assert.equal(players.find(({ id }) => id === ada.id).score, 1);
    },
  };
  for (const version of VERSIONS_IN_PLAY) {
    cases[`by migrate, from schema ${version}, and on through a stop and a crash`] = async (t) => {
      const node = await migrate(t, copyFixture(version))();
      await comeBack(node, factsOf(1));
      await assertFixtureIsWhole(node);
      await assertPlayGoesOn(version, migrate(t, copyFixture(version)));
    };
  }
  await Promise.all(Object.entries(cases).map(([name, run]) => t.test(name, { timeout: 120_000 }, run)));
});
