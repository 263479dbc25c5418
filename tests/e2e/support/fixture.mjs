import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, temporaryFolder } from "./paths.mjs";

// The same records in each version of the schema, and what the first release answered from them. None ever changes.
// `schema-2-in-play` and the later ones add games and rooms in mid-play: see released/make-database.mjs.
export const FIXTURES = join(ROOT, "tests/e2e/fixtures");
export const SCHEMA_VERSIONS = [1, 2, "2-in-play", 3, 4];

/** A data folder with a copy of that version's database. */
export function copyFixture(version) {
  const folder = temporaryFolder();
  copyFileSync(join(FIXTURES, `schema-${version}.db`), join(folder, "minewire.db"));
  return folder;
}

export const factsOf = (version) => JSON.parse(readFileSync(join(FIXTURES, `schema-${version}.json`), "utf8"));

/** Leaves out the fields that later releases have added. */
export function only(actual, expected) {
  if (Array.isArray(actual)) return actual.map((item, i) => only(item, expected?.[i]));
  if (typeof actual !== "object" || typeof expected !== "object" || !actual || !expected) return actual;
  return Object.fromEntries(Object.keys(expected).map((key) => [key, only(actual[key], expected[key])]));
}

export async function assertFixtureIsWhole(server) {
  const { routes, token, welcome, account } = factsOf(1);
  for (const [path, body] of Object.entries(routes)) assert.deepEqual(only((await server.get(path)).body, body), body);
  assert.deepEqual(only((await server.player({ token })).welcome, welcome), welcome);
  assert.equal((await (await server.player()).ask("sign_in", account)).player.name, account.username);

  // It takes new records too: a game that is given up, and a result.
  const player = await server.player();
  await player.ask("new_game", { level: "expert" });
  await player.ask("reveal", { x: 0, y: 0 });
  const { game } = await player.ask("new_game", { layout: [".*"] });
  await player.ask("reveal", { x: 0, y: 0 });
  assert.equal((await server.get(`/api/games/${game}`)).status, 200);
  assert.equal((await server.get("/healthz")).status, 200);
}
