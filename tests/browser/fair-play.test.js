import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { winLikeAScript } from "../e2e/support/play.mjs";
import { Server } from "../e2e/support/server.mjs";
import { PHONE, Site } from "./support/harness.js";
import { eventually } from "./support/player.js";
import { asPlayer, race, rival } from "./support/rivals.js";

const site = new Site();

/** On a starved machine a script may be slow and uneven enough to pass for a person, so it gets a few tries. */
async function heldWin(player, adviser) {
  for (let tries = 0; tries < 5; tries++) {
    const win = await winLikeAScript(player, adviser);
    if (win.unranked === "held") return win;
  }
  assert.fail("the judge held none of five wins");
}

describe("fair play", () => {
  before(site.start);
  after(site.stop);

  test("a held win is explained on its card and in the history", async (t) => {
    const judged = { url: `${(await Server.during(t, { judge: true })).url}/` };
    const me = await rival(t, judged);
    const { game } = await heldWin(me, await rival(t, judged));
    const player = await site.visit(t, { url: judged.url, hash: `/game/${game}`, ...asPlayer(me), ...PHONE });
    await eventually(() => player.text(".result"), /A moderator will take a look/);
    await player.page.goto(`${judged.url}#/player/${me.id}`);
    await player.page.locator(".past-game").getByText("A moderator will take a look").first().waitFor();
    await player.isUsable();
  });

  test("new ratings are listed apart, as provisional", async (t) => {
    const racers = [await rival(t, site, { username: "Ada" }), await rival(t, site, { username: "Ben" })];
    await race(racers, await rival(t, site));
    const player = await site.visit(t, { hash: "/records?list=ratings", ...PHONE });
    await eventually(() => player.text("main"), /Nobody has a sure rating yet.*Provisional.*Ada\s+1662\?/s);
    await player.isUsable();
  });
});
