import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Site } from "./support/harness.js";
import { eventually } from "./support/player.js";

const site = new Site();
before(site.start);
after(site.stop);

test("a chosen grade holds for the next boards, shows in the result, and leaves a link's board alone", async (t) => {
  const player = await site.play(t, { settings: { noGuess: true } });
  await player.button("Settings").click();
  await player.page.getByLabel("Logic needed").selectOption("Hard");
  await eventually(() => player.last("game").grade, "hard");
  await player.page.keyboard.press("Escape");
  await player.button("Expert").click();
  await eventually(() => player.text(".caption"), /99 mines.*Logic: Hard/);

  await player.button("Custom").click();
  await player.page.getByLabel("Logic needed").selectOption("Easy");
  await player.button("Start").click();
  await eventually(() => player.text(".caption"), /Logic: Easy/);

  await player.page.goto(`${site.url}#/?level=beginner&seed=1&no_guess=1`);
  await eventually(() => player.last("game").level, "beginner");
  assert.equal(player.last("game").grade, undefined);
  for (let cell = 0; cell < 81 && !player.last("update")?.result; cell++) {
    await player.click(cell % 9, Math.floor(cell / 9));
  }
  await eventually(() => player.text(".result"), /Logic: (Easy|Medium|Hard)/);
});
