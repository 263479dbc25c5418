import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { SMALL } from "./support/boards.js";
import { PHONE, Site } from "./support/harness.js";
import { eventually } from "./support/player.js";
import { playMoves, race, rival } from "./support/rivals.js";

const site = new Site();
const progress = (player) => () => player.text(".move-count");
const picture = (player) => player.page.locator("canvas").evaluate((canvas) => canvas.toDataURL());

describe("replays", () => {
  before(site.start);
  after(site.stop);

  test("a loss leads to its review, which shows the safe cell and lets the position be tried again", async (t) => {
    const player = await site.play(t, { layout: SMALL });
    await player.click(0, 0);
    await player.sees(3, 1, "1");
    await player.click(4, 1);
    await player.link("Review").click();
    await eventually(() => player.text(".review"), /A mistake\./);
    assert.equal(await progress(player)(), "Move 1 / 2");
    const verdict = await player.text(".next-move");
    assert.match(verdict, /Needless guess\. Next move: open, row 2, column 5/);
    assert.match(verdict, /It opened a mine\. Look at the tick, at row \d, column \d\. .+ safe/);
    await player.isUsable();

    await player.button("Retry from here").click();
    await player.page.getByRole("grid").waitFor();
    await player.sees(3, 1, "1");
    assert.equal(player.last("game").kind, "practice");
    await player.page.goBack();
    await eventually(progress(player), "Move 1 / 2");
    await player.button("Retry from here").click();
    await player.button("Cancel").click();
    await player.button("Play this board").click();
    await player.button("Give it up").click();
    await player.page.getByRole("grid").waitFor();
    await player.sees(3, 1, "covered");
    assert.equal(player.sent.filter(({ op }) => op === "practice").length, 1);
  });

  test("a retry's figures are for the moves that were played in it", async (t) => {
    const game = await playMoves(await rival(t, site), [".*.*.*."], "reveal 0,0 reveal 2,0 reveal 4,0 reveal 6,0");
    const player = await site.visit(t, { hash: `/game/${game}?made=4` });
    await player.button("Retry the last move").click();
    await player.page.getByRole("grid").waitFor();
    await player.click(1, 0, "right");
    await player.click(6, 0);
    await eventually(() => player.text(".result .stats"), /Clicks\s+2\s+Efficiency\s+50%/);
    const { time_ms } = player.last("update").result;
    const rate = time_ms > 0 ? (Math.floor(100000 / time_ms) / 100).toFixed(2) : "–";
    assert.match(await player.text(".result .stats"), new RegExp(`3BV/s\\s+${rate}\\s`));
  });

  test("a loss on a guess that was far from the safest is a mistake", async (t) => {
    const game = await playMoves(await rival(t, site), [".*....", "*.....", ".....*"], "reveal 0,0 reveal 1,0");
    const player = await site.visit(t, { hash: `/game/${game}?review` });
    await eventually(
      () => player.text(".review"),
      /A mistake\. A guess was needed.*Poor guesses\s+1.*Poor guess, 67%/s,
    );
    assert.match(await player.text(".next-move"), /Poor guess\..*risk of 67% where another had 7%/s);
  });

  test("the analysis of a lost game knows the mine that went off", async (t) => {
    const game = await playMoves(await rival(t, site), ["..*", "..."], "reveal 0,0 reveal 2,0");
    const player = await site.visit(t, { hash: `/game/${game}?made=2` });
    await player.link("Analyse").click();
    await eventually(() => player.text(".findings"), /Safe: row 2, column 3\./);
  });

  test("the review says when the losing move was on a proven mine", async (t) => {
    const game = await playMoves(await rival(t, site), ["..*.."], "reveal 0,0 reveal 2,0");
    const player = await site.visit(t, { hash: `/game/${game}?review` });
    await eventually(() => player.text(".next-move"), /proved that a mine lay there\. It opened a mine/);
  });

  test("a replay plays to its end, and steps, scrubs and keeps its place", async (t) => {
    const game = await playMoves(await rival(t, site), SMALL, "reveal 0,0 flag 4,1 chord 3,0 chord 3,3 reveal 4,4");
    const player = await site.visit(t, { hash: `/game/${game}` });
    await eventually(() => player.text(".next-move"), /That was the last move/);
    const ending = await picture(player);
    await player.keys("Home ArrowRight ArrowRight ArrowRight ArrowLeft + +");
    await eventually(progress(player), "Move 2 / 5");
    assert.match(await player.text(".next-move"), /Needless guess\. Next move: chord, row 1, column 4/);
    assert.equal(await player.minesLeft(), 1);
    assert.equal(await player.page.getByLabel("Speed").locator(":checked").innerText(), "4×");
    assert.notEqual(await picture(player), ending);
    await eventually(() => player.page.url(), `${site.url}#/game/${game}?made=2`);
    await player.page.reload();
    await eventually(progress(player), "Move 2 / 5");
    await player.keys("Space");
    await eventually(progress(player), "Move 5 / 5");
    await player.button("One move back").click();
    await eventually(() => player.text(".next-move"), /Next move: open, row 5, column 5/);
    const slider = player.page.getByRole("slider");
    await slider.evaluate((input) => {
      input.value = input.max;
      input.dispatchEvent(new Event("input"));
    });
    await eventually(() => picture(player), ending);

    await player.page.goto(`${site.url}#/game/unknown`);
    await player.page.getByText("There is no such finished game.").waitFor();
  });

  test("a lost 50/50 is bad luck, in the reader's language and on a phone", async (t) => {
    const game = await playMoves(await rival(t, site), ["..*", "..."], "reveal 0,0 reveal 2,0");
    const player = await site.visit(t, { hash: `/game/${game}?review`, ...PHONE, locale: "es", colorScheme: "dark" });
    await eventually(() => player.text(".review"), /Mala suerte\..*Apuesta forzada, 50%/s);
    assert.match(await player.text(".next-move"), /riesgo del 50%\. No había otra más segura\./);
    await player.isUsable();
  });

  test("a race plays its boards on one clock, and rates its account holders", async (t) => {
    const racers = [await rival(t, site, { username: "hare" }), await rival(t, site, { username: "tortoise" })];
    const round = await race(racers, await rival(t, site));
    const player = await site.visit(t, { hash: `/round/${round}`, ...PHONE });
    const states = async () => (await player.page.locator(".racer-tile > p").allInnerTexts()).join("|");
    await eventually(states, /^Place 1 · finished in .*\|Place 2 · finished in/);
    await player.button("One move back").click();
    await eventually(states, /^Place 1 · finished in .*\|Move \d+/);
    await player.keys("Home");
    await eventually(states, /^Move .*\|Move 1 \//);
    await player.isUsable();
    await player.link("Review").last().click();
    await player.link("Place 2 · Watch the whole race").waitFor();

    await player.page.goto(`${site.url}#/records?list=ratings`);
    await eventually(() => player.text("tbody"), /1\s+hare\s+1[5-9]\d\d\?\s+1\s+2\s+tortoise\s+1[0-4]\d\d\?/);
  });
});
