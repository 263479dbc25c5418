import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { SMALL } from "./support/boards.js";
import { PHONE, Site } from "./support/harness.js";
import { eventually } from "./support/player.js";
import { connect } from "./support/racing.js";

const site = new Site();

async function opened(t, options) {
  const player = await site.play(t, { layout: SMALL, ...options });
  await player.click(0, 0);
  await eventually(() => player.last("update")?.status, "playing");
  return player;
}

async function boardA(t, options) {
  const player = await site.play(t, { hash: "/?level=intermediate&seed=solo2", ...options });
  await eventually(player.cursor, /start here/);
  await player.keys("Space Space");
  await eventually(() => player.last("update")?.status, "playing");
  return player;
}

/** Board A's first hint, and the safe cell that is farthest from it. */
async function hintAndFarSafeCell(t) {
  const client = await connect(t, site);
  const { start } = await client.ask("new_game", { level: "intermediate", seed: "solo2" });
  await client.ask("reveal", start);
  const hint = await client.ask("hint", { mode: "assist" });
  const distance = ([x, y]) => Math.hypot(x - hint.x, y - hint.y);
  const [x, y] = hint.safe.sort((a, b) => distance(b) - distance(a))[0];
  return { ...hint, far: { x, y } };
}

const words = (player) => () => player.text(".help-card p");

/** Follows the hints, without flagging, until one is `wanted`. Returns it, with its first slide on show. */
async function hintWhere(player, wanted) {
  for (;;) {
    await player.button("Hint").click();
    await player.page.locator(".help-card").waitFor();
    const hint = player.last("hint");
    if (wanted(hint)) return hint;
    assert.equal(hint.kind, "safe");
    await player.click(hint.x, hint.y);
    await player.page.locator(".help-card").waitFor({ state: "detached" });
  }
}

/** Keeps every text that an element shows from now on. */
async function listenTo(player, selector) {
  await player.page.locator(selector).evaluate((element) => {
    window.shown = "";
    new MutationObserver(() => {
      window.shown += `${element.textContent}\n`;
    }).observe(element, { childList: true, subtree: true, characterData: true });
  });
  return () => player.page.evaluate(() => window.shown);
}

describe("help", () => {
  before(site.start);
  after(site.stop);

  test("a hint nudges, and then marks a safe cell and its proof until the next move", async (t) => {
    const player = await opened(t);
    await player.click(4, 2, "right");
    await player.click(5, 0, "middle");
    await eventually(words(player), /Look at the marked numbers/);
    const { x, y, because, wrong_flags } = player.last("hint");
    assert.deepEqual([x, y, wrong_flags], [4, 2, [[4, 2]]]);
    await player.sees(...because[0], "1, part of the proof");
    await player.sees(x, y, "flagged");
    await player.keys("h");
    await eventually(words(player), /is safe\. Take its flag off first/);
    await player.sees(x, y, "flagged, wrong flag");
    await player.click(x, y, "right");
    await player.sees(...because[0], "1");
    assert.equal(player.sent.filter(({ op }) => op === "hint").length, 1);
  });

  test("only the first hint of a game says that it will not be ranked", async (t) => {
    const player = await site.play(t);
    await player.button("Hint").click();
    await eventually(words(player), /Nothing is open yet.*won't be ranked/);
    await player.keys("ArrowLeft f Shift+H");
    await eventually(words(player), /always safe\.\s*$/);
  });

  test("the mines that a hint leans on are proven first, one at a time", async (t) => {
    const player = await boardA(t);
    const hint = await hintWhere(player, ({ steps }) => steps?.length > 1);
    for (const { x, y, text } of hint.steps) {
      await player.button("Next step").click();
      await player.sees(x, y, "covered, certain mine");
      await player.sees(hint.x, hint.y, "covered");
      assert.ok((await words(player)()).includes(text.slice(0, 12)));
      // Flagging along does not end the walk.
      await player.click(x, y, "right");
      await player.sees(x, y, "flagged, certain mine");
    }
    await player.button("Next step").click();
    await player.sees(hint.x, hint.y, "covered, safe");
    await player.button("Previous step").click();
    await player.sees(hint.x, hint.y, "covered");
  });

  test("a pattern is named, and the marks have a key", async (t) => {
    const player = await opened(t);
    await player.button("Hint").click();
    await eventually(words(player), /^The 1-1 pattern\./);
    await player.button("Key to the marks").click();
    assert.match(await player.text("dialog"), /A number that the proof uses/);
    assert.deepEqual(await player.accessibilityFaults(), []);
  });

  test("a wrong flag that is spoken of is in view on a small phone", async (t) => {
    const player = await boardA(t, { ...PHONE, viewport: { width: 360, height: 640 } });
    const { x, y, far } = await hintAndFarSafeCell(t);
    await player.keys(["PageUp", "Home", ...Array(far.x).fill("d"), ...Array(far.y).fill("s"), "f"].join(" "));
    await player.button("Hint").tap();
    await player.button("Next step").tap();
    await eventually(words(player), /crossed-out flag/);
    assert.deepEqual([await player.hasInView(far.x, far.y), await player.hasInView(x, y)], [true, false]);
    await player.button("Skip to the answer").tap();
    await eventually(() => player.hasInView(x, y), true);
    assert.doesNotMatch(await words(player)(), /flag/);
  });

  test("assist counts its ticks, and autoplay tells of the flag that it took off", async (t) => {
    const player = await boardA(t, { settings: { hintMode: "assist", autoSpeed: 1 } });
    await player.button("Assist").click();
    await eventually(words(player), /^20 cells are certain to be safe/);
    await player.click(11, 0, "right");
    await player.page.getByLabel("Kind of help").selectOption({ index: 2 });
    const heard = await listenTo(player, ".words");
    await player.button("Autoplay").click();
    await eventually(heard, /Autoplay took off 1 wrong flag/);
    assert.doesNotMatch(await heard(), /crossed/);
  });

  test("a count of the mines says why the counter differs", async (t) => {
    const player = await opened(t, { layout: ["..*.", "..*."] });
    await player.button("Hint").click();
    await player.button("Skip to the answer").click();
    await eventually(words(player), /every one is accounted for.*The counter shows 2,/);
  });

  test("a guess leaves its flag to be seen, and says to take it off", async (t) => {
    const player = await opened(t, { layout: ["...*", "...."] });
    for (const y of [0, 1]) await player.click(3, y, "right");
    await player.button("Hint").click();
    await eventually(words(player), /50\/50.*Take its flag off first/);
    const { x, y } = player.last("hint");
    const flagged = await player.pixels(x, y);
    await player.click(x, y, "right");
    await player.button("Hint").click();
    await player.sees(x, y, "covered, best guess");
    assert.notEqual(await player.pixels(x, y), flagged);
  });

  test("at the flag limit a hint says why its mine is not flagged", async (t) => {
    const player = await opened(t, { layout: ["..*.*.", "..*..."], settings: { flagLimit: true } });
    for (const x of [3, 4, 5]) await player.click(x, 1, "right");
    await player.button("Hint").click();
    await eventually(words(player), /cannot be flagged: all flags are in use/);
  });

  test("before the first click the odds keep the rules' promise", async (t) => {
    const fresh = await site.play(t);
    await fresh.button("Odds").click();
    await fresh.sees(7, 2, "covered, 0% risk");
    const seeded = await site.play(t, { hash: "/?level=beginner&seed=odds" });
    await seeded.button("Odds").click();
    await seeded.sees(3, 3, "covered, 0% risk");
    await seeded.sees(2, 2, "covered, 14% risk");
    const laid = await site.play(t, { layout: SMALL });
    await laid.button("Odds").click();
    await laid.sees(2, 2, "covered, 7% risk");
  });

  test("autoplay that loses says that it had to guess", async (t) => {
    const verdicts = [];
    for (const layout of [
      ["...*", "...."],
      ["....", "...*"],
    ]) {
      const player = await opened(t, { layout, settings: { hintMode: "auto" } });
      await player.button("Autoplay").click();
      await eventually(
        () => player.text(".result-verdict"),
        /Cleared!\s+Not ranked|Game over\s+Autoplay had to guess, at a risk of 50%/,
      );
      verdicts.push(await player.text(".result h2"));
    }
    assert.deepEqual(verdicts.sort(), ["Cleared!", "Game over"]);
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
    const ops = player.sent.map(({ op }) => op).filter((op) => op !== "ping" && op !== "trace");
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
