import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../e2e/support/paths.mjs";
import { containerOf, run } from "./support.mjs";

test("on a Debian 12 with its own Boost, ./dev removes nothing and enables no service", () => {
  const { root, exec } = containerOf("debian:bookworm-slim");
  const inside = (script) =>
    run([...exec("--env", "DEBIAN_FRONTEND=noninteractive"), "sh", "-ec", script], { maxBuffer: 2 ** 26 });
  const packages = () => inside("dpkg --get-selections").split("\n");
  const units = () => readdirSync(join(root, "etc/systemd/system"), { recursive: true }).sort();
  inside("apt-get -qq update && apt-get -qq install --no-install-recommends libboost-dev systemd dbus");
  const before = { packages: packages(), units: units() };

  mkdirSync(join(root, "src"));
  const copy = 'git ls-files -z --cached --others --exclude-standard | tar -c --null -T - | tar -x -C "$0"';
  run(["sh", "-c", copy, join(root, "src")], { cwd: ROOT });
  // The image's build has shown that it compiles, so this stops once it is configured.
  const stopAtBuild = '#!/bin/sh\n[ "$1" != --build ] || exit 42\nexec /usr/bin/cmake "$@"\n';
  writeFileSync(join(root, "usr/local/bin/cmake"), stopAtBuild, { mode: 0o755 });
  for (const command of ["run", "test"]) inside(`/src/dev ${command} || [ $? = 42 ]`);

  const after = packages();
  assert.deepEqual(
    before.packages.filter((line) => !after.includes(line)),
    [],
  );
  assert.deepEqual(units(), before.units);
  assert.ok(!existsSync(join(root, "etc/postgresql")));
  assert.match(readFileSync(join(root, "src/build/release/CMakeCache.txt"), "utf8"), /^Boost_DIR:.*Boost-1\.81/m);
  inside("cd /var/cache/minewire-dev/usr; bin/caddy version; lib/postgresql/15/bin/postgres --version");
});
