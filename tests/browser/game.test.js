import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { SMALL } from "./support/boards.js";
import { Site } from "./support/harness.js";
import { eventually } from "./support/player.js";

const site = new Site();

async function startCustom(player, fields) {
  await player.button("Custom").click();
  for (const [label, value] of Object.entries(fields)) await player.page.getByLabel(label, { exact: true }).fill(value);
  await player.button("Start").click();
}

describe("a solo game", () => {
  before(site.start);
  after(site.stop);

  test("is won, shows its figures, and its link gives a friend the same board", async (t) => {
    const player = await site.play(t, { layout: SMALL });
    await player.click(0, 0);
    await player.sees(3, 1, "1");
    await player.click(4, 1, "right");
    await player.click(3, 1);
    for (const [x, y] of [
      [4, 3],
      [5, 0],
      [5, 1],
      [5, 2],
      [5, 3],
      [5, 4],
    ])
      await player.click(x, y);
    await eventually(() => player.text(".result h2"), "Cleared!");

    const { time_ms } = player.last("update").result;
    const rate = (Math.floor(900000 / time_ms) / 100).toFixed(2);
    assert.deepEqual(await player.page.locator(".stats dd").allInnerTexts(), [
      (time_ms / 1000).toFixed(3),
      "9",
      rate,
      "9",
      "100%",
    ]);
    assert.match(await player.page.getByRole("status").textContent(), /^You won in/);
    assert.equal(await player.minesLeft(), 0);

    await player.button("Share this board").click();
    const link = await player.page.getByLabel("Link to this board").inputValue();
    const friend = await site.play(t, { hash: new URL(link).hash.slice(1) });
    await friend.click(4, 4);
    await eventually(() => friend.last("update")?.result.layout, SMALL);
  });

  test("is lost, shows the mines and the wrong flag, and the face starts another", async (t) => {
    const player = await site.play(t, { layout: SMALL });
    await player.click(0, 0);
    await player.click(4, 0, "right");
    await player.click(4, 1);
    await eventually(() => player.text(".result h2"), "Game over");
    await player.sees(4, 1, "exploded mine");
    await player.sees(4, 4, "mine");
    await player.sees(4, 0, "wrong flag");
    await player.click(5, 0);
    await player.page.locator(".face-button").click();
    await player.sees(4, 1, "covered");
    assert.equal(player.moves().length, 3);
  });

  test("won by its first click has time 0 and no rate", async (t) => {
    const player = await site.play(t, { layout: ["...", "...", "..*"] });
    await player.click(0, 0);
    await eventually(() => player.page.locator(".stats dd").allInnerTexts(), ["0.000", "1", "–", "1", "100%"]);
  });

  test("keeps every digit of a seed, and a board code brings the board back", async (t) => {
    const player = await site.play(t);
    const layouts = new Set();
    const seeds = ["0", "9007199254740992", "9007199254740993", "18446744073709551615"];
    async function finish() {
      await eventually(() => player.text(".caption"), /marked cell/);
      // So dense that the second or third click loses.
      for (let x = 0; x < 9; x++) await player.click(x, 0);
      await player.page.locator(".result").waitFor();
      return player.received.findLast(({ result }) => result).result.layout.join();
    }
    for (const seed of seeds) {
      await startCustom(player, { Mines: "60", "Seed (optional)": seed });
      layouts.add(await finish());
    }
    assert.deepEqual(
      player.sent.flatMap(({ seed }) => seed ?? []),
      seeds,
    );
    assert.equal(layouts.size, seeds.length);
    await player.button("Play this board again").click();
    assert.equal(await finish(), [...layouts].at(-1));
  });

  test("reads -2 after twelve flags on Beginner, or stops at the flag limit", async (t) => {
    for (const [flagLimit, left] of [
      [false, -2],
      [true, 0],
    ]) {
      const player = await site.play(t, { settings: { flagLimit } });
      for (let i = 0; i < 12; i++) await player.click(i % 9, Math.floor(i / 9), "right");
      await eventually(() => player.received.filter(({ type }) => type === "update").length, 12);
      assert.equal(await player.minesLeft(), left);
    }
  });

  test("has a clock that goes past 999", async (t) => {
    const late = (page) =>
      page.routeWebSocket(/ws$/, (socket) => {
        socket
          .connectToServer()
          .onMessage((text) => socket.send(text.replace(/"elapsed_ms":0\b/, '"elapsed_ms":999500')));
      });
    const player = await site.play(t, { layout: SMALL, prepare: late });
    await player.click(0, 0);
    await eventually(() => player.page.getByRole("timer").getAttribute("aria-label"), /^10\d\d seconds$/);
    assert.equal(await player.page.locator("[role=timer] svg > path").count(), 4);
  });

  test("explains the limits of a custom size and of a bad link", async (t) => {
    const player = await site.play(t, { hash: "/?code=nonsense" });
    await eventually(
      () => player.page.getByRole("alert").innerText(),
      /not a board code, which has \d+ letters and digits/,
    );
    await startCustom(player, { Width: "5", Height: "5", Mines: "25" });
    assert.equal(await player.text("dialog .error"), "Must be 1 to 24");
    await player.page.keyboard.press("Control+A");
    await player.keys("2 4 Enter");
    await eventually(player.minesLeft, 24);
  });

  test("gives the real range of mines without guessing, and remembers a custom size", async (t) => {
    const player = await site.play(t, { settings: { noGuess: true } });
    await startCustom(player, { Width: "5", Height: "6", Mines: "22" });
    assert.equal(await player.text("dialog .error"), "Must be 1 to 21");
    await player.page.getByRole("dialog").getByLabel("No guessing").uncheck();
    await player.button("Start").click();
    await eventually(player.minesLeft, 22);
    await player.button("Expert").click();
    await eventually(player.minesLeft, 99);
    await player.page.reload();
    await player.button("Custom").click();
    const values = () => player.page.locator(".size-fields input").evaluateAll((all) => all.map(({ value }) => value));
    await eventually(values, ["5", "6", "22"]);
  });

  test("shows no guessing only above such a board, and not once it was refused", async (t) => {
    const player = await site.play(t, { hash: "/?width=5&height=5&mines=20", settings: { noGuess: true } });
    const toggle = player.page.getByLabel("No guessing");
    assert.equal(await toggle.isChecked(), false);
    await toggle.click();
    await eventually(() => player.last("error")?.code, "bad_settings");
    await eventually(() => toggle.isChecked(), false);
    await player.button("Beginner").click();
    await eventually(() => toggle.isChecked(), true);
    await toggle.click();
    await eventually(() => player.last("game").no_guess, false);
    assert.equal(await toggle.isChecked(), false);
  });

  test("from a layout says that its first click can lose, also after a reload", async (t) => {
    const player = await site.play(t, { layout: SMALL });
    await eventually(() => player.text(".caption"), /first click can lose/);
    await player.page.reload();
    await eventually(() => player.text(".caption"), /first click can lose/);
    await player.keys("F2");
    await eventually(() => player.text(".caption"), /Click a cell to begin/);
  });

  test("hides the board while paused, and brings it back", async (t) => {
    const player = await site.play(t, { layout: SMALL });
    await player.click(0, 0);
    await player.sees(3, 0, "1");
    await player.keys("p");
    await eventually(player.cursor, /^covered/);
    await player.button("Resume").click();
    await player.sees(3, 0, "1");
  });

  test("lets the cheat peek only once it is turned on, and cycles question marks", async (t) => {
    const player = await site.play(t, { layout: SMALL });
    await player.hover(4, 1);
    await player.keys("x");
    await player.button("Settings").click();
    await player.page.getByLabel("Peek cheat").check();
    await player.page.getByLabel("Question marks").check();
    await player.keys("Escape");
    for (const state of ["flagged", "question mark", "covered"]) {
      await player.click(4, 1, "right");
      await player.sees(4, 1, state);
    }
    await player.keys("x");
    await eventually(() => player.text(".help-card p"), "You peeked: there is a mine here.");
    assert.deepEqual(player.moves(), ["flag 4,1", "flag 4,1", "flag 4,1", "peek 4,1"]);
  });
});
