import assert from "node:assert/strict";
import { copyFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { temporaryFolder } from "../e2e/support/paths.mjs";
import { assertServesThePage, containerOf, run, serve, winAGame } from "./support.mjs";

const { root, exec } = containerOf("debian:bookworm-slim");
const apt = (...args) => run([...exec("--env", "DEBIAN_FRONTEND=noninteractive"), "apt-get", "-qq", ...args]);
const UNIT = "/usr/lib/systemd/system/minewire.service";

copyFileSync(process.env.MINEWIRE_DEB, join(root, "minewire.deb"));
apt("update");
apt("install", "--no-install-recommends", "/minewire.deb");

test("installed on a bare Debian, it serves a game with the unit's command, user and folder", async (t) => {
  const unit = readFileSync(join(root, UNIT), "utf8");
  const setting = (name) => unit.match(new RegExp(`^${name}=(.*)`, "m"))[1];
  const variables = unit.match(/(?<=^Environment=).*/gm).flatMap((variable) => ["--env", variable]);
  const service = exec("--user", setting("User"), ...variables, "--env", "MINEWIRE_PORT=0");
  const server = await serve(t, [setting("ExecStart")], service);
  await assertServesThePage(server);
  await winAGame(server.url);
  assert.ok(existsSync(join(root, "var/lib", setting("StateDirectory"), "minewire.db")));
});

test("each program runs, and has a clean manual page", () => {
  const programs = run([...exec(), "dpkg", "--listfiles", "minewire"]).match(/(?<=^\/usr\/bin\/).+/gm);
  assert.deepEqual(programs.sort(), ["minewire", "minewire-server"]);
  for (const program of programs) {
    assert.match(run([...exec(), program, "--version"]), new RegExp(`^${program} \\d`));
    assert.equal(run(["mandoc", "-T", "lint", "-W", "warning", join(root, `usr/share/man/man1/${program}.1`)]), "");
  }
});

test("systemd finds nothing wrong with the unit", () => {
  apt("install", "--no-install-recommends", "systemd");
  // An unknown setting is only a warning, so the output counts as well as the status.
  assert.equal(run([...exec(), "sh", "-c", `systemd-analyze verify --man=no ${UNIT} 2>&1`]), "");
});

test("apt takes a package that is made later as an upgrade", () => {
  const folder = temporaryFolder();
  run(["cpack", "--config", join(dirname(process.env.MINEWIRE_DEB), "CPackConfig.cmake"), "-B", folder]);
  const later = readdirSync(folder).find((name) => name.endsWith(".deb"));
  const version = () => run([...exec(), "dpkg-query", "--show", "minewire"]).split("\t")[1];
  const before = version();
  copyFileSync(join(folder, later), join(root, "later.deb"));
  apt("install", "/later.deb");
  run(["dpkg", "--compare-versions", version(), "gt", before]);
});

test("a purge leaves the games", () => {
  apt("purge", "minewire");
  assert.ok(!existsSync(join(root, "usr/bin/minewire-server")));
  assert.ok(readdirSync(join(root, "var/lib/minewire")).includes("minewire.db"));
});
