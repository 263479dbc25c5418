import assert from "node:assert/strict";
import { test } from "node:test";
import { sql } from "./support/database.mjs";
import { copyFixture, factsOf } from "./support/fixture.mjs";
import { assertPlayGoesOn, VERSIONS_IN_PLAY } from "./support/in-play.mjs";
import { Server, until } from "./support/server.mjs";

const open = (t, dataDir) => Server.during(t, { dataDir, flags: ["--guest-days", "0"] });

for (const version of VERSIONS_IN_PLAY) {
  test(`the games and rooms of schema ${version} go on, through a stop and a crash`, (t) => {
    const dataDir = copyFixture(version);
    return assertPlayGoesOn(version, () => open(t, dataDir));
  });
}

test("an upgrade leaves a solo game in progress its chance of a ranking", async (t) => {
  const server = await open(t, copyFixture("2-in-play"));
  const { token } = factsOf("2-in-play").games[0];
  assert.equal((await server.player({ token })).welcome.game.rankable, true);
});

test("the wins of an earlier release take their places on the lists by every measure", async (t) => {
  const server = await open(t, copyFixture(1));
  const list = async (query) => (await server.get(`/api/leaderboard?no_guess=true&${query}`)).body;
  await until(async () => !(await list("by=bbbv_s")).incomplete);
  const { entries } = await list("by=time");
  assert.equal(entries.length, 1);
  const day = new Date(entries[0].ended_at).toISOString().slice(0, 10);
  for (const query of ["by=bbbv_s", "by=efficiency&first_click=opening", `by=bbbv_s&period=day&day=${day}`]) {
    assert.deepEqual((await list(query)).entries, entries, query);
  }
});

test("a start folds the journal that a crash has left", async (t) => {
  const dataDir = copyFixture(3);
  const pages = () => Number(sql(dataDir, "SELECT count(*) FROM journal"));
  assert.ok(pages() > 0);
  await open(t, dataDir);
  assert.equal(pages(), 0);
});
