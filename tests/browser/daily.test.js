import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { temporaryFolder } from "../e2e/support/paths.mjs";
import { Server } from "../e2e/support/server.mjs";
import { PHONE, Site } from "./support/harness.js";
import { eventually } from "./support/player.js";
import { asPlayer, clear, rival } from "./support/rivals.js";

const site = new Site();
const seconds = ({ time_ms }) => (time_ms / 1000).toFixed(3);

/** A server whose system clock the test sets, through libfaketime. It begins at `moment`. */
async function serverAt(t, moment) {
  const file = join(temporaryFolder(), "clock");
  function setClock(to) {
    const ahead = Math.round((Date.parse(to) - Date.now()) / 1000);
    writeFileSync(`${file}.new`, ahead < 0 ? `${ahead}` : `+${ahead}`);
    renameSync(`${file}.new`, file);
  }
  setClock(moment);
  const [library] = `${execFileSync("dpkg", ["-L", "libfaketime"])}`.match(/^.*libfaketimeMT\.so\.1$/m);
  const env = { LD_PRELOAD: library, FAKETIME_TIMESTAMP_FILE: file, FAKETIME_NO_CACHE: "1", DONT_FAKE_MONOTONIC: "1" };
  return { url: `${(await Server.during(t, { env })).url}/`, setClock };
}

describe("the daily board", () => {
  before(site.start);
  after(site.stop);

  test("over midnight a finished board keeps its date and its result, and the next day links its review", async (t) => {
    const late = await serverAt(t, "2031-03-04T23:00Z");
    const me = await rival(t, late);
    const board = await me.ask("daily_start");
    await clear(me, await rival(t, late), board);
    const y = me.rows.findIndex((row) => row.includes("F"));
    const player = await site.visit(t, { url: late.url, hash: "/daily" });
    await player.button("Play today's board").click();
    await player.page.getByRole("grid").waitFor();
    await player.click(board.start.x, board.start.y);
    await player.click(me.rows[y].indexOf("F"), y);
    await player.page.getByText("open when the day ends").waitFor();

    late.setClock("2031-03-05T00:00:05Z");
    await player.page.clock.setSystemTime(Date.now() + 3605000);
    await player.page.getByRole("heading", { name: "The board of 5 March 2031" }).waitFor();
    assert.equal(await player.text(".daily-title p"), "4 March 2031");
    assert.match(await player.page.getByLabel("Your result, to share").inputValue(), /^Minewire daily 2031-03-04 💥/);

    const winner = await site.visit(t, { url: late.url, hash: "/daily", ...PHONE, ...asPlayer(me) });
    await eventually(() => winner.text(".daily-yesterday"), /4 March 2031\s+Cleared in [\d.]+ s · Place 1/);
    assert.equal(await winner.text(".daily-title p"), "5 March 2031");
    await winner.isUsable();
    await winner.link("Review your game").click();
    await eventually(() => winner.text(".review"), /Not one guess/);
  });

  test("starting it asks before a solo game is lost", async (t) => {
    const player = await site.play(t, { hash: "/?level=expert" });
    await player.click(4, 4);
    await eventually(() => player.last("update")?.status, "playing");
    await player.link("Daily").click();
    await player.button("Play today's board").click();
    await player.button("Cancel").click();
    await player.button("Play today's board").click();
    await player.button("Give it up").click();
    await eventually(() => player.last("game").kind, "daily");
    assert.equal(player.sent.filter(({ op }) => op === "daily_start").length, 1);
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
