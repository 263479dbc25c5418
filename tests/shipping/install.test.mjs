import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, temporaryFolder } from "../e2e/support/paths.mjs";
import { assertServesThePage, run, serve, winAGame } from "./support.mjs";

const prefix = temporaryFolder();
run(["cmake", "--install", process.env.MINEWIRE_BUILD ?? join(ROOT, "build/release"), "--prefix", prefix]);
const program = join(prefix, "bin/minewire-server");
const installed = (path) => readFileSync(join(prefix, path), "utf8");

test("the installed server serves the page and a game", async (t) => {
  const server = await serve(t, [program, "--port", "0", "--data-dir", temporaryFolder()]);
  await assertServesThePage(server);
  await winAGame(server.url);
  assert.ok(existsSync(join(prefix, "lib/systemd/system/minewire.service")));
});

test("the console client is installed with its manual page", () => {
  assert.match(run([join(prefix, "bin/minewire"), "--version"]), /^minewire \d/);
  assert.match(installed("share/man/man1/minewire.1"), /^\.TH /m);
});

test("the manual page names every flag and command, and the docs every variable", () => {
  const help = run([program, "--help"]);
  const manual = installed("share/man/man1/minewire-server.1").replaceAll("\\-", "-");
  const commands = help.split(/^subcommands:/im)[1].match(/(?<=^ {2})[a-z-]+/gm);
  for (const name of [...help.match(/--[a-z-]+/g), ...commands]) assert.ok(manual.includes(name), name);
  const docs = installed("share/doc/minewire/hosting.md");
  for (const name of help.match(/MINEWIRE_\w+/g)) assert.ok(docs.includes(name), name);
});
