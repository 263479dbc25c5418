import assert from "node:assert/strict";
import { test } from "node:test";
import { Server } from "../e2e/support/server.mjs";
import { knownBoard, runScript } from "./support/program.mjs";
import { Terminal } from "./support/terminal.mjs";

/** Follows the hints of a seeded game, without flags, as far as one that has several steps and a pattern. */
async function playToPattern(t) {
  const { flags, start, scout } = await knownBoard(await Server.during(t), { level: "expert", seed: "console" });
  for (const opened = [start]; ; ) {
    const hint = await scout.ask("hint");
    assert.equal(hint.kind, "safe");
    if (hint.pattern && hint.steps.length > 1) return { flags, opened, hint, rows: scout.rows };
    opened.push({ x: hint.x, y: hint.y });
    await scout.ask("reveal", opened.at(-1));
  }
}

test("the full screen gives a nudge, then each step, then the answer", async (t) => {
  const { flags, opened, hint, rows } = await playToPattern(t);
  const terminal = new Terminal(t, flags);
  await terminal.shows(/Mines 99/);
  terminal.click("left", ...opened);
  await terminal.showsRows(rows);
  const says = (words) => terminal.until(() => terminal.text.replace(/\s+/g, " ").includes(words));
  const signAt = ({ x, y }) => terminal.text.match(/│.*│/g)[y][2 + 2 * x];

  await terminal.press("i", new RegExp(`Nudge: The ${hint.pattern} pattern`));
  assert.equal(signAt(hint), " ");
  for (const [done, step] of hint.steps.entries()) {
    await terminal.press("i", new RegExp(`Step ${done + 1} of ${hint.steps.length}: `));
    await says(step.text);
    assert.equal(signAt(step), "*");
    await terminal.press("f", new RegExp(`Mines ${98 - done} `));
  }
  await terminal.press("BSpace", new RegExp(`Step ${hint.steps.length - 1} of`));
  terminal.keys("I");
  await says(`Answer: The ${hint.pattern} pattern. ${hint.text}`);
  assert.equal(signAt(hint), "+");
  await terminal.quit();
});

test("in line mode explain goes by degrees, and hint answers at once", async (t) => {
  const { flags, opened, hint } = await playToPattern(t);
  const moves = opened.map(({ x, y }) => `r ${x} ${y}\n`).join("");
  const { out, err } = await runScript(t, flags, `${moves}${"explain\n".repeat(hint.steps.length + 2)}hint\n`);
  const answer = `Hint: safe at ${hint.x} ${hint.y}.`;
  assert.deepEqual(out.match(/^(Nudge: The \S+ pattern|(Step \d+ of \d+|Hint): \w+ at \d+ \d+)\./gm), [
    `Nudge: The ${hint.pattern} pattern.`,
    ...hint.steps.map(({ x, y }, done) => `Step ${done + 1} of ${hint.steps.length}: mine at ${x} ${y}.`),
    answer,
    answer,
  ]);
  assert.equal(err, "");
});
