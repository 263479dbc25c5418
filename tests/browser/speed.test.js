import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { SMALL } from "./support/boards.js";
import { PHONE, Site } from "./support/harness.js";
import { eventually } from "./support/player.js";
import { asPlayer, playMoves, rankedWin, rival } from "./support/rivals.js";

const site = new Site();

/** A 3BV of 3: the left side, and then the two cells on the right. */
const NARROW = ["...*.", "...*."];

async function clickAll(player, cells) {
  for (const [x, y] of cells) await player.click(x, y);
}

describe("for speed players", () => {
  before(site.start);
  after(site.stop);

  test("a ranked win is told its standing, and the player's row is found on a list by another measure", async (t) => {
    const [adviser, me] = [await rival(t, site), await rival(t, site, { bot: true })];
    await rankedWin(me, adviser);
    const player = await site.visit(t, { hash: "/records?list=no_guess&bots=true", ...asPlayer(me), ...PHONE });
    await player.button("Efficiency").click();
    await player.page.getByLabel("No flags").click();
    await eventually(() => player.text("tbody"), /^\s*1\s+You.*\d+%\s*$/s);
    await player.isUsable();
    await player.page.getByLabel("Accounts only").click();
    await player.page.getByText("Nobody has a ranked win").waitFor();

    await player.page.evaluate(() => history.replaceState(null, "", "#/"));
    await player.page.reload();
    await eventually(() => player.text(".result-verdict"), /Personal best!\s+#1 today, #1 this week, #1 of all time/);
    await player.isUsable();
  });

  test("clicks show live, a loss gives its pace, one key restarts, and the strip counts the sitting", async (t) => {
    const player = await site.play(t, { layout: NARROW, settings: { liveClicks: true } });
    await clickAll(player, [
      [0, 0],
      [0, 0],
      [4, 0],
    ]);
    await eventually(() => player.text(".words"), /3 clicks · [\d.]+ a second/);
    await player.page.reload();
    await eventually(() => player.text(".words"), /3 clicks/);
    await player.click(3, 0);
    const pace = () => (Math.floor((player.last("update").result.time_ms * 3) / 2 / 100) / 10).toFixed(1);
    await eventually(() => player.text(".result-verdict"), /At this pace/);
    assert.match(await player.text(".result-verdict"), new RegExp(`At this pace: ${pace()} s`));
    await eventually(() => player.text(".sitting"), "This sitting: 1 played, 0 won");

    await player.keys("n");
    await player.click(0, 0);
    await eventually(() => player.last("update").game !== player.last("welcome").game.game, true);
    assert.equal(player.last("update").game, player.last("game").game);
  });

  test("the player chooses further figures, each with its explanation, and they stay chosen", async (t) => {
    const player = await site.play(t, { layout: NARROW, ...PHONE });
    await clickAll(player, [
      [0, 0],
      [4, 0],
      [4, 1],
    ]);
    await eventually(() => player.text(".sitting"), /1 played, 1 won · best [\d.]+ s, mean [\d.]+ s/);
    await player.button("Choose figures").click();
    await player.page.getByText("Solved 3BV per click").waitFor();
    await player.page.getByRole("checkbox", { name: /^ZiNi: 3/ }).click();
    await player.isUsable();
    await player.page.reload();
    await eventually(() => player.text(".result"), /ZiNi\s+3/);
  });

  test("history is filtered, sorted and saved, beside trends and bests by 3BV", async (t) => {
    const [adviser, me] = [await rival(t, site), await rival(t, site)];
    const [earlier, later] = [await rankedWin(me, adviser), await rankedWin(me, adviser)];
    // Of equal times, the history has the later first.
    const wins = [later, earlier].sort((a, b) => a.time_ms - b.time_ms);
    await playMoves(me, SMALL, "reveal 4,1");
    const player = await site.visit(t, { hash: `/player/${me.id}` });
    await player.page.getByLabel("Games to show").selectOption({ label: "Ranked wins" });
    await player.page.getByLabel("Order").selectOption({ label: "Shortest time first" });
    const times = wins.map(({ time_ms }) => (time_ms / 1000).toFixed(3));
    await eventually(() => player.page.locator("tbody .time-link").allTextContents(), times);
    const { name, bytes } = await player.saves(player.link("Save as CSV"));
    assert.equal(name, "minewire-games.csv");
    assert.deepEqual(`${bytes}`.match(/^\w+/gm), ["game", ...wins.map(({ game }) => game)]);

    await player.button("Day by day").click();
    await player.page.getByRole("img", { name: "Efficiency. best" }).waitFor();
    await player.page.getByText("Best time for each 3BV").click();
    await eventually(() => player.text(".bests-by-bbbv"), new RegExp(`3BV ${wins[0].bbbv} · \\d wins?\\s+${times[0]}`));
    await player.isUsable();
  });

  test("a link challenges a friend to the same board, against the sender's ghost", async (t) => {
    const sender = await site.play(t, { layout: NARROW });
    await clickAll(sender, [
      [0, 1],
      [4, 0],
      [4, 1],
    ]);
    await sender.button("Share this board").click();
    const link = new URL(await sender.page.getByLabel("Link to your ghost").inputValue());

    const friend = await site.visit(t, { hash: link.hash.slice(1), ...PHONE });
    await friend.button("Take the challenge").click();
    const lane = (name) => () => friend.page.getByRole("progressbar", { name }).evaluate((bar) => bar.value);
    await eventually(lane("Ghost"), 0);
    await friend.click(0, 1);
    await eventually(lane("Ghost"), 8);
    await friend.page.reload();
    await eventually(lane("You"), 6);
    await clickAll(friend, [
      [4, 0],
      [4, 0],
      [4, 1],
    ]);
    await eventually(() => friend.text(".ghost-comparison"), /The ghost was [\d.]+ s faster.*Clicks\s+4\s+3/s);
    assert.equal(friend.last("update").result.ranked, false);
    await friend.isUsable();
    await friend.button("Try again").click();
    await eventually(lane("You"), 0);
  });
});
