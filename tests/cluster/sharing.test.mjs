import assert from "node:assert/strict";
import { test } from "node:test";
import { loseToTheBot, startExampleBot } from "../e2e/support/bot.mjs";
import { Cluster, PASSWORD, Postgres } from "../e2e/support/cluster.mjs";
import { assertFixtureIsWhole, copyFixture } from "../e2e/support/fixture.mjs";
import { assertRefused, runServer, Server } from "../e2e/support/server.mjs";

test("nodes on one PostgreSQL", async (t) => {
  const postgres = new Postgres();
  t.after(() => postgres.destroy());
  await postgres.create();

  await t.test("share players, races and records", async (t) => {
    const cluster = await Cluster.during(t, postgres);
    const adviser = await cluster.player("b");

    await t.test("a race link works on the other node, and both nodes tell its result", async () => {
      const host = await cluster.player("a");
      const { race } = await host.ask("race_create", { countdown_ms: 0, public: true });
      assert.equal((await cluster.b.get("/api/races")).body.races[0].race, race);

      const visitor = await cluster.player("b", { name: "Ben" });
      await visitor.ask("new_game");
      await visitor.ask("flag", { x: 0, y: 0 });
      assertRefused(await visitor.send("race_join", { race: "000000" }), "no_such_race");
      const [guest, lobby] = await cluster.follow(visitor, "race_join", { race });
      assertRefused(await visitor.send("state"), "moved");
      assert.deepEqual([lobby.players[1].name, guest.rows], ["Ben", visitor.rows]);

      await host.ask("race_start");
      for (const racer of [guest, host]) await racer.event("game").then(() => racer.playOut(adviser, 10));
      const { round, players } = await guest.event("race", ({ phase }) => phase === "finished");
      for (const path of [`/api/rounds/${round}`, `/api/games/${players[0].game}`, `/api/players/${guest.id}/games`]) {
        const [a, b] = [await cluster.a.get(path), await cluster.b.get(path)];
        assert.deepEqual([a.status, a.body], [200, b.body]);
      }
    });

    await t.test("a join that the other node would refuse leaves a player their own room", async () => {
      const [ada, ben, eve] = [await cluster.player("a"), await cluster.player("b"), await cluster.player("b")];
      const own = await ada.ask("race_create");
      const { race } = await ben.ask("race_create", { max_players: 2 });
      await eve.ask("race_join", { race });
      assertRefused(await ada.send("race_join", { race }), "race_full");
      assert.equal((await ada.ask("race_ready", { ready: true })).race, own.race);
      assert.equal((await cluster.follow(ada, "race_join", { race, spectate: true }))[1].spectators, 1);
    });

    await t.test("a ban, a new name and a recovery reach a player on the other node", async () => {
      const [mia, eve, ben] = [await cluster.player("a"), await cluster.player("b"), await cluster.player("b")];
      await mia.ask("sign_up", { username: "Mia", password: PASSWORD });
      assert.equal(runServer(["--database-url", cluster.database, "grant-moderator", "Mia"]).status, 0);
      await mia.ask("mod_rename", { player: eve.id, name: "Evelyn" });
      assert.equal((await eve.event("amended")).player.name, "Evelyn");
      await mia.ask("mod_ban", { player: eve.id, reason: "a program" });
      assert.equal(await eve.closed, 1008);
      assertRefused(await (await cluster.b.connect()).send("hello", { protocol: 1, token: eve.token }), "banned");

      const { recovery_code } = await ben.ask("sign_up", { username: "Forgetful", password: PASSWORD });
      await mia.ask("recover", { username: "Forgetful", recovery_code, new_password: "battery staple" });
      await ben.event("signed_out");
    });

    await t.test("a token and a password lead to the player's node", async () => {
      const ada = await cluster.player("a");
      assert.match((await cluster.resume(ada, cluster.urlOf("b"))).url, /node\/a$/);
      await ada.event("replaced");
      const account = { username: "Ada", password: "correct horse" };
      await (await cluster.resume(ada)).ask("sign_up", account);
      assertRefused(await (await cluster.player("b")).send("sign_up", account), "username_taken");
      const [, welcome] = await cluster.follow(await cluster.player("b"), "sign_in", account);
      assert.deepEqual([welcome.player.id, welcome.player.account], [ada.id, true]);
    });

    await t.test("the daily board is the same", async () => {
      const players = [await cluster.player("a"), await cluster.player("b")];
      for (const player of players) await player.ask("reveal", (await player.ask("daily_start")).start);
      assert.deepEqual(players[0].rows, players[1].rows);
    });

    await t.test("quick match pairs two who ask at once on different nodes", async () => {
      const match = async (name) => {
        const player = await cluster.player(name);
        const reply = await player.send("race_quick");
        return reply.code === "moved" ? (await cluster.follow(player, "race_quick"))[1] : reply;
      };
      const [first, second] = await Promise.all([match("a"), match("b")]);
      assert.match(first.race, /^\w{6}$/);
      assert.equal(first.race, second.race);
    });

    await t.test("the example bot follows the race to its node", async () => {
      const host = await cluster.player("a");
      const { race } = await host.ask("race_create", { countdown_ms: 0, penalty_ms: 1 });
      const bot = startExampleBot(`${cluster.urlOf("b")}/#/race/${race}`);
      await loseToTheBot(host);
      assert.match(await bot, /place 1 of 2/);
    });

    await t.test("the proxy hides every node's metrics", async () => {
      for (const path of ["/metrics", "/node/a/metrics"]) assert.equal((await fetch(cluster.url + path)).status, 404);
    });
  });

  await t.test("migrate the schema once when they start together", async (t) => {
    const database = postgres.newDatabase();
    await Promise.all([1, 2, 3, 4].map(() => Server.during(t, { flags: ["--database-url", database] })));
    assert.equal(postgres.sql(database, "SELECT count(*), max(latest) FROM schema_version, epochs"), "1|4");
  });

  await t.test("refuse a bad URL or password in one line without the password", () => {
    const good = postgres.url("postgres");
    for (const [args, pattern] of [
      [["--database-url", good.replace(PASSWORD, `${PASSWORD}x`)], /password authentication failed/],
      [["--database-url", postgres.url("absent")], /"absent" does not exist/],
      [["--database-url", good.replace(PASSWORD, `${PASSWORD}/x`)], /percent-encoded/],
      [["--database-url", good.replace(PASSWORD, `x@${PASSWORD}`)], /percent-encoded/],
      [["--database-url", good.replace(PASSWORD, `${PASSWORD}%zz`)], /percent-encoded/],
      [["--database-url", good.replace("postgresql", "mysql")], /must look like/],
      [["--databse-url", good], /--databse-url/],
      [["--database-url", good, "--public-url", "node a"], /--public-url/],
      [["--database-url", good, "backup", "copy"], /pg_dump/],
    ]) {
      const { status, stdout, stderr } = runServer(["--port", "0", ...args]);
      assert.notEqual(status, 0);
      assert.match(stderr, /^minewire-server: .*\n$/);
      assert.match(stderr, pattern);
      assert.doesNotMatch(stdout + stderr, /hunter2/);
    }
  });

  await t.test("take a SQLite database whole", async (t) => {
    const database = ["--database-url", postgres.newDatabase()];
    const migrate = () => runServer(["migrate", "--data-dir", copyFixture(1), ...database]);
    assert.match(migrate().stdout, /\b6 games\n.*counts agree/s);
    assert.match(migrate().stderr, /has players already/);
    const node = await Server.during(t, { flags: [...database, "--guest-days", "0"] });
    await assertFixtureIsWhole(node);
    assert.equal(runServer(["remove-player", "ada", ...database]).status, 0);
    assert.deepEqual((await node.get("/api/leaderboard?no_guess=true")).body.entries, []);
  });
});
