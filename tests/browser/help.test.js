import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { SMALL } from "./support/boards.js";
import { Site } from "./support/harness.js";
import { eventually } from "./support/player.js";

const site = new Site();

async function opened(t, options) {
  const player = await site.play(t, { layout: SMALL, ...options });
  await player.click(0, 0);
  await eventually(() => player.last("update")?.status, "playing");
  return player;
}

describe("help", () => {
  before(site.start);
  after(site.stop);

  test("a hint marks a safe cell, its proof and a wrong flag until the next move", async (t) => {
    const player = await opened(t);
    await player.click(4, 2, "right");
    await player.click(5, 0, "middle");
    await eventually(() => player.text(".help-card p"), /is safe\. The crossed-out flag is on a safe cell/);
    const [x, y] = player.last("hint").because[0];
    await player.sees(x, y, "1, part of the proof");
    await player.sees(4, 2, "flagged, wrong flag");
    await player.click(4, 2, "right");
    await player.sees(x, y, "1");
  });

  test("only the first hint of a game says that it will not be ranked", async (t) => {
    const player = await site.play(t);
    await player.keys("h");
    await eventually(() => player.text(".help-card p"), /Nothing is open yet.*won't be ranked/);
    await player.keys("ArrowLeft f Shift+H");
    await eventually(() => player.text(".help-card p"), /always safe\.\s*$/);
  });

  test("a true 50/50 is admitted, in the player's language", async (t) => {
    const player = await opened(t, { layout: ["...*", "...."], locale: "es-MX", settings: { middleHint: false } });
    await player.click(3, 0, "middle");
    await player.button("Pista").click();
    await eventually(() => player.text(".help-card p"), /auténtico 50\/50/);
    assert.equal(player.sent.filter(({ op }) => op === "hint").length, 1);
  });

  test("assist marks what is proven, and the odds follow the moves but not into the next game", async (t) => {
    const player = await opened(t, { settings: { hintMode: "assist" } });
    await player.keys("o");
    await player.sees(4, 0, "covered, 50% risk");
    await player.keys("h");
    await player.sees(4, 2, "covered, safe, 0% risk");
    await player.click(4, 0);
    await player.sees(4, 1, "covered, 100% risk");
    await player.keys("F2");
    await player.sees(0, 0, "covered");
    await player.keys("f");
    await eventually(() => player.moves().at(-1), "flag 0,0");
    const ops = player.sent.map(({ op }) => op).filter((op) => op !== "ping");
    assert.deepEqual(ops.slice(-2), ["new_game", "flag"]);
  });

  test("the keys still work after the mode is chosen", async (t) => {
    const player = await opened(t);
    const mode = player.page.locator(".split-button select");
    await mode.focus();
    await player.keys("F2");
    await player.sees(0, 0, "covered");
    await mode.focus();
    await player.button("Hint").click();
    assert.equal(await player.page.evaluate(() => document.activeElement.role), "grid");
  });

  test("autoplay stops when told, and clears a no-guess board", async (t) => {
    const player = await site.play(t, { settings: { hintMode: "auto", autoSpeed: 1 } });
    await player.button("Intermediate").click();
    await eventually(player.minesLeft, 40);
    await player.page.getByLabel("No guessing").check();
    await eventually(() => player.text(".caption"), /No guessing/);
    await player.button("Autoplay").click();
    await player.page.getByLabel("Speed").waitFor();
    await player.button("Stop").click();
    await player.button("Autoplay").click();
    await player.page.getByLabel("Speed").fill("5");
    await eventually(() => player.text(".result-verdict"), /Cleared!\s+Not ranked: help was used/);
  });
});
