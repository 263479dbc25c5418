import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { LATTICE, SMALL } from "./support/boards.js";
import { PHONE, Site } from "./support/harness.js";
import { eventually } from "./support/player.js";

const site = new Site();

async function opened(t, options) {
  const player = await site.play(t, { layout: SMALL, ...options });
  await player.click(0, 0);
  await player.sees(3, 1, "1");
  player.sent.length = 0;
  return player;
}

/** Returns a function that sends one touch event, with a finger at each of its points. */
async function fingers(player) {
  const session = await player.page.context().newCDPSession(player.page);
  return (type, ...points) =>
    session.send("Input.dispatchTouchEvent", {
      type: `touch${type}`,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
}

describe("input", () => {
  before(site.start);
  after(site.stop);

  test("both buttons chord once in all four orders, and the 1.5 click flags and chords", async (t) => {
    const player = await opened(t, { settings: { leftChord: false } });
    for (const order of ["lc rc lr rr", "lc rc rr lr", "rc lc lr rr", "rc lc rr lr", "mc mr"])
      await player.buttons(order);
    await player.buttons("lc lr");
    await player.hover(4, 1);
    await player.buttons("rc");
    await eventually(player.minesLeft, 1);
    await player.hover(3, 1);
    await player.buttons("lc lr rr");
    await player.sees(4, 0, "1");
    assert.deepEqual(player.moves(), [...Array(5).fill("chord 3,1"), "reveal 3,1", "flag 4,1", "chord 3,1"]);
  });

  test("held cells look pressed, and leaving the board or the window cancels", async (t) => {
    const player = await opened(t);
    const [raised, flat] = [await player.pixels(5, 4), await player.pixels(0, 0)];
    const look = async (x, y) => ({ [raised]: "raised", [flat]: "flat" })[await player.pixels(x, y)];

    await player.buttons("lc rc");
    assert.deepEqual([await look(4, 0), await look(4, 2), await look(4, 3)], ["flat", "flat", "raised"]);
    await player.page.evaluate(() => dispatchEvent(new Event("blur")));
    assert.equal(await look(4, 0), "raised");
    await player.buttons("lr rr");

    await player.hover(5, 0);
    await player.buttons("lc");
    assert.equal(await look(5, 0), "flat");
    await player.hover(9, 0);
    assert.equal(await look(5, 0), "raised");
    await player.buttons("lr");

    await player.hover(5, 1);
    await player.buttons("lc");
    await player.hover(5, 2);
    await player.buttons("lr");
    await eventually(player.moves, ["reveal 5,2"]);
  });

  test("a scrollbar opens no cell and closes no dialog", async (t) => {
    const player = await site.play(t, { layout: SMALL });
    // A press on an overlay scrollbar has the scrolling element as its target.
    const press = async (locator, types, [clientX, clientY]) => {
      for (const type of types) await locator.dispatchEvent(type, { clientX, clientY, bubbles: true });
    };
    await press(player.page.getByRole("grid"), ["mousedown", "mouseup"], (await player.centres())(5, 0));
    await player.click(0, 0);
    await eventually(player.moves, ["reveal 0,0"]);

    await player.keys("?");
    const dialog = player.page.getByRole("dialog");
    const { x, y, width, height } = await dialog.boundingBox();
    await press(dialog, ["pointerdown", "click"], [x + width - 4, y + height / 2]);
    await dialog.getByRole("heading").first().click();
    await player.page.mouse.click(x - 20, y + height / 2);
    await dialog.waitFor({ state: "detached" });
  });

  test("the cell under a still pointer follows the wheel", async (t) => {
    const player = await site.play(t, { layout: ["*".padEnd(20, "."), ...Array(99).fill(".".repeat(20))] });
    await player.sees(2, 2, "covered");
    const at = await player.centres();
    await player.page.mouse.wheel(0, at(0, 10)[1] - at(0, 0)[1]);
    await eventually(player.cursor, "covered, row 13, column 3");
  });

  test("the keyboard alone wins a game and starts the next", async (t) => {
    const player = await site.play(t, { layout: SMALL });
    await player.keys("Space Space");
    await eventually(player.cursor, "empty, row 1, column 1");
    await player.keys("ArrowRight d l l j f");
    await eventually(player.cursor, "flagged, row 2, column 5");
    await player.keys("h r");
    assert.match(await player.page.getByRole("status").textContent(), /up right: covered; left: empty; right: flagged/);
    await player.keys("c s Enter End Space k Space w Space PageDown Space ArrowUp Space");
    await eventually(() => player.page.getByRole("status").textContent(), /^You won/);

    await player.keys("?");
    await player.page.getByRole("dialog", { name: "Keyboard" }).waitFor();
    await player.keys("Escape F2");
    await eventually(player.cursor, /^covered/);
    assert.equal(await player.page.evaluate(() => document.activeElement.role), "grid");
  });

  test("the keys go to the board after the custom form, and a far start cell comes into view", async (t) => {
    const player = await site.play(t);
    await player.button("Custom").press("Enter");
    for (const text of ["255", "255", "1", "far"]) {
      await player.page.keyboard.press("Control+A");
      await player.page.keyboard.type(text);
      await player.keys(text === "far" ? "Enter" : "Tab");
    }
    await eventually(() => player.page.evaluate(() => document.activeElement.role), "grid");
    assert.equal(await player.cursor(), "covered, start here, row 128, column 128");
    await player.click(127, 127);
    await eventually(() => player.text(".result h2"), "Cleared!");
  });

  test("a tap digs, a long press flags, and the switch swaps them", async (t) => {
    const player = await site.play(t, { ...PHONE, layout: LATTICE, settings: { longPressMs: 800 } });
    const [touch, at] = [await fingers(player), await player.centres()];
    async function longPress(x, y) {
      await touch("Start", at(x, y));
      await player.page.locator(".long-press.ready").waitFor();
      await touch("End");
    }
    await player.page.touchscreen.tap(...at(0, 0));
    await longPress(1, 1);
    await player.page.touchscreen.tap(...at(0, 0));
    await player.button("Flag").tap();
    await player.page.touchscreen.tap(...at(3, 1));
    await longPress(4, 4);
    await eventually(player.moves, ["reveal 0,0", "flag 1,1", "chord 0,0", "flag 3,1", "reveal 4,4"]);
  });

  test("panning, pinching and an interrupted touch make no move on a phone", async (t) => {
    const player = await site.play(t, { ...PHONE, layout: LATTICE });
    const [touch, at] = [await fingers(player), await player.centres()];
    const board = (property) => player.page.getByRole("grid").evaluate((grid, name) => grid[name], property);
    assert.equal(await player.page.evaluate(() => document.documentElement.scrollWidth), 390);

    await touch("Start", at(2, 2));
    await player.page.locator(".long-press.ready").waitFor();
    await touch("Cancel");

    const width = await board("scrollWidth");
    await touch("Start", at(4, 6), at(6, 6));
    for (const spread of [1.3, 1.6, 2]) await touch("Move", at(5 - spread, 6), at(5 + spread, 6));
    await touch("End");
    await eventually(async () => (await board("scrollWidth")) > 1.4 * width, true);

    const scrolled = await board("scrollLeft");
    await touch("Start", at(9, 6));
    for (const x of [8, 7, 6, 5]) await touch("Move", at(x, 6));
    await touch("End");
    await eventually(async () => (await board("scrollLeft")) > scrolled, true);

    // A move after them shows that all they sent has been seen.
    await player.keys("f f");
    await eventually(player.moves, ["flag 0,0"]);
  });
});
