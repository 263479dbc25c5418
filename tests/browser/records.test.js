import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { sql } from "../e2e/support/database.mjs";
import { SERVER } from "../e2e/support/paths.mjs";
import { Server } from "../e2e/support/server.mjs";
import { SMALL } from "./support/boards.js";
import { PHONE, Site } from "./support/harness.js";
import { eventually } from "./support/player.js";
import { asPlayer, playMoves, rankedWin, rival } from "./support/rivals.js";

const site = new Site();
const seconds = ({ time_ms }) => (time_ms / 1000).toFixed(3);
const rowCount = (player) => () => player.page.locator("tbody tr:not(.reading-times *)").count();

const DAY_MS = 86400000;

/** Today's list empties at midnight in UTC, so a test of it does not start in the minute before. */
async function avoidMidnight() {
  const left = DAY_MS - (Date.now() % DAY_MS);
  if (left < 60000) await sleep(left + 1000);
}

describe("records", () => {
  before(site.start);
  after(site.stop);

  test("a leaderboard tells a guest from an account holder, and leads to replays and profiles", async (t) => {
    await avoidMidnight();
    const adviser = await rival(t, site);
    const ada = await rival(t, site, { username: "Ada" });
    const impostor = await rival(t, site, { name: "✓ <b>Ada</b> WWWWWWWWWW" });
    const [win] = await Promise.all([rankedWin(ada, adviser), rankedWin(impostor, adviser)]);
    const player = await site.visit(t, { hash: "/records", ...PHONE });
    await player.page.getByText("Nobody has a ranked win").waitFor();
    await player.button("No guessing").click();
    await player.button("Today").click();
    await player.link("Guest ✓ <b>Ada</b> WWWWWWWWWW").waitFor();
    await player.isUsable();

    await player.page.reload();
    const row = player.page.getByRole("row").filter({ has: player.link("Account holder Ada") });
    await row.getByRole("link", { name: `${seconds(win)} seconds` }).click();
    await eventually(() => player.page.url(), new RegExp(`#/game/${win.game}`));
    await player.page.goBack();
    assert.equal(player.page.url(), `${site.url}#/records?list=no_guess&period=day`);
    await player.link("Account holder Ada").click();
    await eventually(() => player.text(".tally"), new RegExp(`No guessing\\s+Best\\s+${seconds(win)}`));
  });

  test("bots have a list of their own, which comes in pages", async (t) => {
    // No other test's bot may be on the list.
    const server = await Server.during(t);
    const url = `${server.url}/`;
    const adviser = await rival(t, { url });
    const bots = await Promise.all(Array.from({ length: 52 }, () => rival(t, { url }, { bot: true })));
    await Promise.all(bots.map((bot) => rankedWin(bot, adviser)));
    const player = await site.visit(t, { url, hash: "/records?list=no_guess&level=nonsense&page=-1" });
    await player.page.getByLabel("Bots").click();
    await eventually(rowCount(player), 50);
    await player.button("Next page").click();
    await eventually(() => player.page.locator("td.rank").allInnerTexts(), ["51", "52"]);
    assert.equal(await player.page.locator(".player-bot").count(), 2);
    assert.ok(await player.button("Next page").isDisabled());
    await player.page.goBack();
    await eventually(rowCount(player), 50);

    const { body } = await server.get("/api/leaderboard?no_guess=true&bots=true&page=2");
    const last = bots.find(({ id }) => id === body.entries[1].player.id);
    const own = await site.visit(t, { url, hash: "/records?list=no_guess&bots=true", ...asPlayer(last) });
    await eventually(() => own.text("tbody tr:first-child"), /^52\s+You/);
    await own.button("Go to my row").click();
    await eventually(() => own.page.locator("td.rank").allInnerTexts(), ["51", "52"]);
  });

  test("a profile plots its wins and pages its history, and the export holds every page", async (t) => {
    const [adviser, me] = [await rival(t, site), await rival(t, site, { bot: true })];
    const large = ["*".padEnd(51, "."), ...Array(50).fill(".".repeat(51))];
    const games = [await playMoves(me, large, "reveal 0,0")];
    for (let i = 0; i < 49; i++) games.push(await playMoves(me, SMALL, "reveal 4,1"));
    for (let i = 0; i < 3; i++) games.push((await rankedWin(me, adviser)).game);
    const player = await site.visit(t, { hash: `/player/${me.id}`, ...asPlayer(me), ...PHONE, colorScheme: "dark" });
    await eventually(() => player.text(".tally .stats"), /Win rate\s+100%\s+Streak\s+[3-9]/);
    await player.page.getByRole("img", { name: /^Time \(s\)\. best/ }).waitFor();
    await eventually(rowCount(player), 50);
    await player.button("Next page").click();
    await eventually(async () => `${await rowCount(player)()}`, /^[3-9]$/);
    await player.isUsable();

    await player.link("Account").click();
    const data = JSON.parse((await player.saves(player.button("Export my data"))).bytes);
    assert.equal(data.player.id, me.id);
    const exported = data.games.filter(({ moves }) => moves.length > 0).map(({ game }) => game);
    assert.deepEqual(
      games.filter((game) => !exported.includes(game)),
      [],
    );
    await player.page.goto(`${site.url}#/player/nobody`);
    await player.page.getByText("There is no such player.").waitFor();
  });

  test("the history's CSV has every game, though the server sends 20,000 at a time", async (t) => {
    const me = await rival(t, site);
    const game = await playMoves(me, SMALL, "reveal 4,1");
    sql(
      site.dataDir,
      `CREATE TEMP TABLE copies AS SELECT games.* FROM games, generate_series(1, 20001) WHERE id = '${game}';
       UPDATE copies SET id = 'g_copy' || rowid, ended_at = ended_at - rowid;
       INSERT INTO games SELECT * FROM copies`,
    );
    const player = await site.visit(t, { hash: `/player/${me.id}` });
    const { bytes } = await player.saves(player.link("Save as CSV"));
    const copies = Array.from({ length: 20001 }, (_, i) => `g_copy${i + 1}`);
    assert.deepEqual(`${bytes}`.match(/^[^,\r\n]+/gm), ["game", game, ...copies]);
  });

  test("a profile's chart leaves out a win that the operator has removed", async (t) => {
    const [adviser, me] = [await rival(t, site), await rival(t, site)];
    const wins = [await rankedWin(me, adviser), await rankedWin(me, adviser)];
    const [faster, slower] = wins.sort((a, b) => a.time_ms - b.time_ms);
    await promisify(execFile)(SERVER, ["--data-dir", site.dataDir, "remove-entry", faster.game]);
    const player = await site.visit(t, { hash: `/player/${me.id}` });
    const figure = seconds(slower);
    await player.page.getByRole("img", { name: `Time (s). best ${figure}, latest ${figure}` }).waitFor();
    assert.equal(await player.page.locator(".trend:first-child circle").count(), 1);
  });
});
