import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { PHONE, Site } from "./support/harness.js";
import { eventually } from "./support/player.js";

/** The cells that the server's solver gives a risk of 0 in a puzzle, and the others. */
async function solve(solver, { rows, mines }) {
  const { probabilities } = await solver.ask("analyze", { rows, mines });
  const width = rows[0].length;
  const cells = probabilities.map((risk, index) => ({ risk, at: [index % width, Math.floor(index / width)] }));
  const covered = cells.filter(({ at: [x, y] }) => rows[y][x] === ".");
  return { safe: covered.find(({ risk }) => risk === 0).at, unsafe: covered.find(({ risk }) => risk > 0).at };
}

describe("learning", () => {
  const site = new Site();
  before(site.start);
  after(site.stop);

  const tap = async (player, ...at) => player.page.touchscreen.tap(...(await player.centres())(...at));
  const says = (player, words) => eventually(() => player.text("main"), words);

  test("a first visit offers the lessons once, and a newcomer on a phone gets through the first", async (t) => {
    const player = await site.play(t, PHONE);
    await player.link("Learn it in a few minutes").tap();
    await says(player, /open the yellow one/);
    await tap(player, 0, 0);
    for (const words of [/had one mine/, /blank cell/, /circled 2/, /circled 3/]) {
      await says(player, words);
      await player.button("Next").tap();
    }
    await player.button("5").tap();
    await says(player, /Not quite/);
    await player.isUsable();
    await player.button("Take it back").tap();
    for (let step = 5; step < 9; step++) {
      await eventually(() => player.last("lesson").step, step);
      const { rows, shaded } = player.last("lesson");
      const [x, y] = shaded[0];
      const around = rows.slice(Math.max(0, y - 1), y + 2).map((row) => row.slice(Math.max(0, x - 1), x + 2));
      await player.button(`${around.join("").match(/F/g).length}`).tap();
      if (step < 8) await player.button("Next").tap();
    }
    await player.link("Next: Flags").waitFor();
    await player.link("Learn").tap();
    await says(player, /1 of 12 done/);
    await player.isUsable();
    await player.link("Play").tap();
    await player.page.getByRole("grid").waitFor();
    assert.equal(await player.link("Learn it in a few minutes").count(), 0);
  });

  test("by keyboard a wrong move is explained and taken back, and a screen reader is told where to look", async (t) => {
    const player = await site.visit(t, { hash: "/learn/lesson/flags" });
    await eventually(() => player.text("[role=status].sr-only"), /Circled: row 2, column 3/);
    await player.keys("ArrowRight ArrowDown Space");
    await says(player, /would lose the game\. Put a flag on it instead/);
    await player.keys("Enter f");
    await says(player, /A flag is your note/);
    await player.keys("Enter");
    await says(player, /circled 2 touches only two/);
  });

  test("a hint's pattern leads to its picture and its drill, whose proof is shown step by step", async (t) => {
    const solver = await site.server.player();
    const player = await site.play(t, { layout: [".....", ".....", ".*..*", "*..*."] });
    await player.click(0, 0);
    await player.sees(0, 1, "1");
    await player.button("Hint").click();
    await player.link("The 1-1 pattern.").click();
    await player.page.locator(".learn-pattern[aria-current]").waitFor();
    await player.isUsable();
    await player.page.locator(".learn-pattern[aria-current]").getByRole("link", { name: "Drill" }).click();
    await says(player, /Drill: The 1-1/);
    await player.page.getByRole("grid").waitFor();
    await player.click(...(await solve(solver, player.last("puzzle"))).unsafe);
    await says(player, /No: /);
    await player.button("Skip to the answer").click();
    await says(player, /this cell is safe/);
    await player.isUsable();
  });

  test("a run goes on through a reload, ends at the third miss, and the profile then names a weak pattern", async (t) => {
    const solver = await site.server.player();
    const player = await site.visit(t, { hash: "/learn/run" });
    await player.button("Start").click();
    await says(player, /Solved: 0 · Lives: 3/);
    await player.click(...(await solve(solver, player.last("puzzle_run").next)).safe);
    await says(player, /Solved: 1/);
    await player.page.reload();
    for (const lives of [3, 2, 1]) {
      await says(player, new RegExp(`Solved: 1 · Lives: ${lives}`));
      await player.click(...(await solve(solver, player.last("puzzle_result").run.next)).unsafe);
    }
    await says(player, /A new personal best/);
    await player.button("Look at miss 3").click();
    await says(player, /No: /);

    await player.page.goto(`${site.url}#/learn/puzzles?theme=1-2`);
    for (let miss = 0; miss < 5; miss++) {
      await says(player, /Every flag is a mine/);
      await player.click(...(await solve(solver, player.last("puzzle"))).unsafe);
      await player.button("Next puzzle").click();
    }
    await player.page.goto(`${site.url}#/player/${player.last("welcome").player.id}`);
    await player.link("Drill it").click();
    await says(player, /Drill: /);
  });
});
