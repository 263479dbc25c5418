import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths.mjs";

/**
 * Runs the line of docs/hosting.md that has a host use Docker for `command`, in the folder `cwd`. The words of
 * `program` stand in for Docker and the server in its container.
 */
export function runDockerLine(command, program, cwd) {
  const docs = readFileSync(join(ROOT, "docs/hosting.md"), "utf8");
  const docker = /docker compose (exec -T minewire minewire-server|run --rm -T minewire)/;
  const line = docs.split("\n").find((text) => docker.test(text) && text.includes(` ${command} - `));
  assert.ok(line, `the manual has no ${command} for Docker`);
  return spawnSync("sh", ["-c", line.replace(docker, '"$$@"'), "sh", ...program], { cwd, encoding: "utf8" });
}
