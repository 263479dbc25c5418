import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertRefused, Server } from "./support/server.mjs";

const ACCOUNT = { username: "Ada", password: "correct horse" };

test("a right password is busy, and not wrong, while its check cannot get memory", async (t) => {
  const server = await Server.during(t);
  const { pid } = server.child;
  const about = (name) => readFileSync(`/proc/${pid}/${name}`, "utf8");
  if (/lib[at]san/.test(about("maps"))) return t.skip("a sanitizer ends a program that is refused memory");
  const [ada, guest] = [await server.player(), await server.player()];
  await ada.ask("sign_up", ACCOUNT);
  await ada.ask("change_password", { password: ACCOUNT.password, new_password: ACCOUNT.password });

  // Room for ordinary requests, but not for the 64 MiB of a hash.
  const limitMemory = (bytes) => execFileSync("prlimit", [`--pid=${pid}`, `--as=${bytes}:`]);
  limitMemory(about("status").match(/VmSize:\s*(\d+)/)[1] * 1024 + 32 * 2 ** 20);
  // More attempts than a guesser is allowed, since these must not count as guesses.
  for (let attempt = 0; attempt < 12; attempt++) assertRefused(await guest.send("sign_in", ACCOUNT), "busy", /memory/);
  assertRefused(await guest.send("sign_up", { ...ACCOUNT, username: "Ben" }), "busy", /memory/);
  assertRefused(await ada.send("delete_account", ACCOUNT), "busy", /memory/);

  limitMemory("unlimited");
  assert.equal((await guest.ask("sign_in", ACCOUNT)).player.id, ada.id);
});
