import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { PASSWORD, Postgres } from "../e2e/support/cluster.mjs";
import { ROOT, SERVER } from "../e2e/support/paths.mjs";
import { loseAGame } from "../e2e/support/play.mjs";
import { assertRefused, runServer, Server, until } from "../e2e/support/server.mjs";

const DRIVERS_TEST = process.env.MINEWIRE_DRIVERS_TEST ?? join(ROOT, "build/release/tests/bin/drivers_test");

const nodeOn = (t, database) => Server.during(t, { flags: ["--database-url", database] });

/** A node that may take long to start, or never do so. */
function launch(t, database) {
  const node = new Server(spawn(SERVER, ["--port", "0", "--database-url", database]));
  t.after(() => node.crash());
  return node;
}

async function postgresDuring(t) {
  const postgres = new Postgres();
  t.after(() => postgres.destroy());
  await postgres.create();
  return postgres;
}

/** Stops all of its processes for the length of `during`. Connections stay open, and nothing answers. */
async function freeze(postgres, during) {
  const leader = readFileSync(join(postgres.folder, "data/postmaster.pid"), "utf8").split("\n")[0];
  const others = "SELECT pid FROM pg_stat_activity WHERE application_name LIKE 'minewire%'";
  const pids = [leader, ...postgres.sql(postgres.url("postgres"), others).split("\n")].map(Number).filter(Boolean);
  for (const pid of pids) process.kill(pid, "SIGSTOP");
  await during().finally(() => {
    for (const pid of pids) process.kill(pid, "SIGCONT");
  });
}

// Most of these wait for a limit to pass, so they do it side by side.
test("PostgreSQL at its worst", { concurrency: true }, async (t) => {
  const postgres = await postgresDuring(t);
  const cases = {
    async "the driver's own tests pass"() {
      const env = { ...process.env, MINEWIRE_TEST_POSTGRES: postgres.newDatabase() };
      const { stdout } = await promisify(execFile)(DRIVERS_TEST, { env }).catch((error) => assert.fail(error.stdout));
      assert.doesNotMatch(stdout, /SKIPPED/);
    },

    async "a database that is not UTF-8 is refused, and left empty"(t) {
      for (const encoding of ["LATIN1", "SQL_ASCII"]) {
        const name = encoding.toLowerCase();
        postgres.sql(postgres.url("postgres"), `CREATE DATABASE ${name} ENCODING '${encoding}' TEMPLATE template0`);
        const node = launch(t, postgres.url(name));
        assert.equal((await node.ended)[0], 1);
        assert.match(node.log, new RegExp(`encoding is ${encoding}.*UTF8`));
        assert.equal(postgres.sql(postgres.url(name), "SELECT count(*) FROM pg_stat_user_tables"), "0");
      }
    },

    "a refused URL gets libpq's reason, and never shows its password"() {
      const good = postgres.url("postgres");
      const bare = good.replace(`:${PASSWORD}`, "");
      for (const [url, reason] of [
        [`${good}?sslmod=require`, /invalid URI query parameter: "sslmod"/],
        [`${good}?sslmode=always`, /invalid sslmode value: "always"/],
        [good.replace("127.0.0.1", "[::1"), /IPv6 host address/],
        [`${bare.replace("127.0.0.1", "[::1")}?password=${PASSWORD}`, /IPv6 host address/],
        [`${good.replace(PASSWORD, `${PASSWORD}%zz`)}?sslmod=require`, /"sslmod"/],
        [`${bare}?password=${PASSWORD}%zz`, /percent-encoded/],
        [`${bare}?password=x&${PASSWORD}`, /percent-encoded/],
      ]) {
        const { status, stderr } = runServer(["--port", "0", "--database-url", url]);
        assert.equal(status, 1);
        assert.match(stderr, reason);
        assert.doesNotMatch(stderr, /hunter2/);
      }
    },

    async "a session that has become read-only is replaced"(t) {
      const own = await postgresDuring(t);
      const database = own.newDatabase();
      const node = await Server.start({ flags: ["--database-url", database] });
      const ada = await node.player();
      // As after a failover, the sessions that are open can only read, and new ones can write.
      own.sql(database, `ALTER DATABASE ${database.split("/").at(-1)} SET default_transaction_read_only = off`);
      own.sql(database, "ALTER SYSTEM SET default_transaction_read_only = on");
      own.sql(database, "SELECT pg_reload_conf()");
      await until(() => own.sql(own.url("postgres"), "SHOW default_transaction_read_only") === "on");
      const { game } = await loseAGame(ada);
      await node.stop();
      assert.equal(own.sql(database, `SELECT count(*) FROM games WHERE id = '${game}'`), "1");
    },

    async "silence fails a whole queue of requests, a start and the last save, and hangs nothing"(t) {
      const own = await postgresDuring(t);
      const database = own.newDatabase();
      const node = await Server.start({ flags: ["--database-url", database] });
      const ada = await node.player();
      await loseAGame(ada);
      await freeze(own, async () => {
        const late = launch(t, database);
        // If each waited its own few seconds, they would take longer than this test may.
        const pages = Array.from({ length: 80 }, (_, i) => node.get(`/api/players/${ada.id}/games?page=${i + 1}`));
        for (const { body } of await Promise.all(pages)) assertRefused(body, "storage_failing");
        assert.equal((await late.ended)[0], 1);
        assert.match(late.log, /timeout expired/);
        node.child.kill("SIGTERM");
        assert.equal((await node.ended)[0], 1);
        assert.match(node.log, /event=final_save_failed .*does not answer/);
      });
    },

    async "a start waits out another node's long migration, unless it is stopped or the database is lost"(t) {
      const own = await postgresDuring(t);
      const database = own.newDatabase();
      const lock = "SELECT pg_advisory_xact_lock(hashtext('minewire schema'))";
      const waitingFor = async (seconds, name) => {
        const node = launch(t, `${database}?application_name=minewire-${name}`);
        const sessions = `SELECT count(*) FROM pg_stat_activity WHERE application_name = 'minewire-${name}'
          AND wait_event = 'advisory' AND now() - query_start > '${seconds}s'`;
        await until(() => own.sql(database, sessions) === "1");
        return node;
      };
      const finish = await own.hold(database, lock);
      const lost = await waitingFor(0, "lost");
      await freeze(own, () => lost.ended);
      assert.match(lost.log, /does not answer/);

      const [patient, stopped] = await Promise.all([waitingFor(6, "patient"), waitingFor(0, "stopped")]);
      stopped.child.kill("SIGTERM");
      await stopped.ended;
      await finish();
      await until(() => patient.log.includes("event=started"));
    },

    async "a migration that waits for pg_dump lets the other nodes save and start"(t) {
      const database = postgres.newDatabase();
      const ada = await (await nodeOn(t, database)).player();
      const endDump = await postgres.hold(database, "SELECT 1 FROM (SELECT count(*) FROM nodes, players, games) AS n");
      await nodeOn(t, database);

      // This makes the next node take itself for a newer release.
      postgres.sql(database, "UPDATE schema_version SET version = version - 1");
      const newer = launch(t, database);
      await until(async () => {
        assert.equal((await loseAGame(ada)).saved, true);
        return newer.log.includes("event=migration_waiting");
      });
      postgres.sql(database, "UPDATE schema_version SET version = version + 1");
      await endDump();
      await until(() => newer.log.includes("event=started"));
    },
  };
  await Promise.all(Object.entries(cases).map(([name, run]) => t.test(name, { timeout: 120_000 }, run)));
});
