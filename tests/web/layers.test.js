import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { temporaryFolder } from "../e2e/support/paths.mjs";

test("the lint refuses an import that runs upward or between features, and no other", () => {
  const root = temporaryFolder();
  const files = {
    "features/solo/a.ts": 'import "../../shared/ui/a"; import "./b"; import("../race/a");',
    "shared/ui/a.tsx": 'import "preact"; import type { A } from "../game/a";',
    "shared/new/a.ts": "",
    "shell/a.ts": 'import "../features/race/a";',
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const { status, stderr } = spawnSync(process.execPath, ["web/tools/layers.mjs", root], { encoding: "utf8" });
  assert.equal(status, 1);
  assert.deepEqual(stderr.trim().split("\n").sort(), [
    "features/solo/a.ts: features/solo may not import from features/race",
    "shared/new/a.ts: give shared/new its place in tools/layers.mjs",
    "shared/ui/a.tsx: shared/ui may not import from shared/game",
  ]);
});
