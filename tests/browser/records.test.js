import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { after, before, describe, test } from "node:test";
import { promisify } from "node:util";
import { SERVER } from "../e2e/support/paths.mjs";
import { SMALL } from "./support/boards.js";
import { PHONE, Site } from "./support/harness.js";
import { eventually } from "./support/player.js";
import { asPlayer, clear, playMoves, rankedWin, rival } from "./support/rivals.js";

const site = new Site();
const seconds = ({ time_ms }) => (time_ms / 1000).toFixed(3);
const rowCount = (player) => () => player.page.locator("tbody tr").count();

async function submit(player, form, username, password) {
  const fields = player.page.getByRole("form", { name: form });
  await fields.getByLabel("Username").fill(username);
  await fields.getByLabel("Password").fill(password);
  await fields.getByRole("button").click();
}

describe("records", () => {
  before(site.start);
  after(site.stop);

  test("a leaderboard tells a guest from an account holder, and leads to replays and profiles", async (t) => {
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
    const adviser = await rival(t, site);
    await Promise.all(Array.from({ length: 52 }, async () => rankedWin(await rival(t, site, { bot: true }), adviser)));
    const player = await site.visit(t, { hash: "/records?list=no_guess&level=nonsense&page=-1" });
    await player.page.getByLabel("Bots").click();
    await eventually(rowCount(player), 50);
    await player.button("Next page").click();
    await eventually(() => player.page.locator("td.rank").allInnerTexts(), ["51", "52"]);
    assert.equal(await player.page.locator(".player-bot").count(), 2);
    assert.ok(await player.button("Next page").isDisabled());
    await player.page.goBack();
    await eventually(rowCount(player), 50);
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

  test("a guest signs up, out and in again, changes the password and deletes the account", async (t) => {
    await rival(t, site, { username: "taken" });
    const player = await site.visit(t, { hash: "/account", ...PHONE });
    await submit(player, "Create an account", "no spaces", "short");
    await eventually(() => player.page.locator("[aria-invalid=true]").count(), 2);
    await player.isUsable();
    const { id } = player.last("welcome").player;
    await submit(player, "Create an account", "Taken", "long enough");
    await player.page.getByText("That username is taken.").waitFor();
    await submit(player, "Create an account", "grace", "long enough");
    await player.button("Sign out").click();
    await submit(player, "Sign in", "grace", "not the one");
    await player.page.getByText("The username or the password is wrong.").waitFor();
    assert.notEqual(player.last("welcome").player.id, id);
    await submit(player, "Sign in", "grace", "long enough");
    await player.button("Sign out").waitFor();

    await player.page.reload();
    assert.equal(await player.link("Account holder grace").getAttribute("href"), `#/player/${id}`);
    await player.button("Change password").click();
    await player.page.getByLabel("Password", { exact: true }).fill("long enough");
    await player.page.getByLabel("New password").fill("longer still");
    await player.isUsable();
    await player.keys("Enter");
    await player.page.getByText("Your password is changed").first().waitFor();
    await player.button("Delete my account").click();
    await player.page.getByLabel("Password").fill("longer still");
    await player.button("Delete for good").click();
    await player.page.getByText("You are playing as a guest.").waitFor();
    assert.equal((await fetch(`${site.url}api/players/${id}`)).status, 404);
  });

  test("a player whom the operator removes is told, and goes on as a new guest", async (t) => {
    const player = await site.visit(t, { hash: "/account", ...asPlayer(await rival(t, site, { username: "gone" })) });
    await player.button("Sign out").waitFor();
    // The news comes while a request on this socket still waits, whose failure must not hide it.
    await player.page.evaluate(() => {
      const { send } = WebSocket.prototype;
      window.WebSocket = class extends WebSocket {
        send = send;
      };
      Object.getPrototypeOf(WebSocket).prototype.send = function (text) {
        send.call(this, text.replace(/(?<="new_game".*"id":)\d+/, "-1"));
      };
    });
    await promisify(execFile)(SERVER, ["--data-dir", site.dataDir, "remove-player", "gone"]);
    // The server finds out when it next saves something of the player's.
    await player.link("Play").click();
    await player.page.getByText("Your player was removed").waitFor();
    await player.page.goBack();
    await player.page.getByText("You are playing as a guest.").waitFor();
  });

  test("the daily board takes one attempt, lists times without replays, and is shared over plain http", async (t) => {
    const [adviser, first] = [await rival(t, site), await rival(t, site, { name: "Early" })];
    const board = await first.ask("daily_start");
    const clearing = clear(first, adviser, board);
    const prepare = (page) => page.addInitScript(() => delete Navigator.prototype.clipboard);
    const player = await site.visit(t, { hash: "/daily", ...PHONE, prepare });
    await eventually(() => player.page.getByRole("timer").innerText(), /^\d\d:\d\d:\d\d$/);
    await player.isUsable();
    await player.button("Play today's board").click();
    await player.page.getByRole("grid").waitFor();
    await player.page.reload();
    await player.click(board.start.x, board.start.y);
    await eventually(() => player.last("update")?.status, "playing");
    await player.page.goto(`${site.url}#/`);
    await player.link("Back to it").waitFor();
    await player.keys("F2");
    await player.link("Back to it").click();
    const win = await clearing;
    const y = first.rows.findIndex((row) => row.includes("F"));
    await player.click(first.rows[y].indexOf("F"), y);

    await player.button("Copy").click();
    await player.button("Copied").waitFor();
    const shared = await player.page.getByLabel("Your result, to share").inputValue();
    const lost = seconds(player.last("update").result);
    assert.equal(shared, `Minewire daily ${board.day} 💥 Lost after ${lost} s ${site.url}#/daily`);
    assert.equal(await player.button("Play today's board").count(), 0);
    await eventually(() => player.text("tbody"), new RegExp(`Early\\s+${seconds(win)}`));
    assert.equal(await player.page.locator("a[href*='/game/']").count(), 0);
    await player.button("The day before").click();
    await player.page.getByText("Nobody has a ranked win").waitFor();
  });

  test("a board's link waits until a daily attempt is given up", async (t) => {
    const player = await site.visit(t, { hash: "/daily" });
    await player.button("Play today's board").click();
    await player.page.getByRole("grid").waitFor();
    const { start } = player.last("game");
    await player.click(start.x, start.y);
    await eventually(() => player.last("update")?.status, "playing");
    await player.page.goto(`${site.url}#/?width=7&height=6&mines=5`);
    await player.page.reload();
    await player.button("Give it up").click();
    await eventually(() => player.last("game").width, 7);
  });

  test("Play puts an untouched daily board aside, and keeps the attempt", async (t) => {
    const player = await site.visit(t, { hash: "/daily" });
    await player.button("Play today's board").click();
    await player.page.getByRole("grid").waitFor();
    await player.link("Play").click();
    await eventually(() => player.last("game").kind, "solo");
    await player.link("Daily").click();
    await player.button("Play today's board").click();
    await eventually(() => player.last("game").kind, "daily");
  });
});
