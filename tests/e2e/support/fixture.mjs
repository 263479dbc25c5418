import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, temporaryFolder } from "./paths.mjs";

// A database that the first release wrote, and what that release answered from it. Neither ever changes.
const FIXTURE = join(ROOT, "tests/e2e/fixtures/schema-1");

/** A data folder with a copy of it. */
export function copyFirstRelease() {
  const folder = temporaryFolder();
  copyFileSync(`${FIXTURE}.db`, join(folder, "minewire.db"));
  return folder;
}

/** Leaves out the fields that later releases have added. */
function only(actual, expected) {
  if (Array.isArray(actual)) return actual.map((item, i) => only(item, expected?.[i]));
  if (typeof actual !== "object" || !expected) return actual;
  return Object.fromEntries(Object.keys(expected).map((key) => [key, only(actual[key], expected[key])]));
}

export async function assertFirstReleaseIsWhole(server) {
  const { routes, token, welcome, account } = JSON.parse(readFileSync(`${FIXTURE}.json`, "utf8"));
  for (const [path, body] of Object.entries(routes)) assert.deepEqual(only((await server.get(path)).body, body), body);
  assert.deepEqual(only((await server.player({ token })).welcome, welcome), welcome);
  assert.equal((await (await server.player()).ask("sign_in", account)).player.name, account.username);
}
