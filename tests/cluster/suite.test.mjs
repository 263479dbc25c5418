import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { Postgres } from "../e2e/support/cluster.mjs";

test("the tests of races, records and limits pass on PostgreSQL as they do on SQLite", async (t) => {
  const postgres = new Postgres();
  t.after(() => postgres.destroy());
  await postgres.create();
  const env = { ...process.env, MINEWIRE_TEST_POSTGRES: postgres.newDatabase() };
  const { status, stdout, stderr } = spawnSync(process.env.MINEWIRE_APP_TEST, ["--gtest_brief=1"], {
    env,
    encoding: "utf8",
  });
  assert.equal(status, 0, stdout + stderr);
  assert.equal(postgres.sql(env.MINEWIRE_TEST_POSTGRES, "SELECT count(*) FROM schema_version"), "1");
});
