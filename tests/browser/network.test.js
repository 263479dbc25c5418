import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { startProxy } from "../e2e/support/proxy.mjs";
import { LATTICE, SMALL } from "./support/boards.js";
import { Site } from "./support/harness.js";
import { eventually } from "./support/player.js";

const site = new Site();
const REAL_GAMES = join(process.env.MINEWIRE_REFERENCE_DATA ?? "../shared/data", "games.jsonl");
const CLICKS = { reveal: "lc lr", flag: "rc rr", chord: "lc rc lr rr" };

async function midGame(t, options) {
  const proxy = await startProxy(t, site.url, options);
  const player = await site.play(t, { layout: SMALL, url: proxy.url });
  await player.click(0, 0);
  await player.click(4, 1, "right");
  await eventually(() => player.last("update")?.mines_left, 1);
  return { proxy, player, alert: () => player.page.getByRole("alert").innerText() };
}

async function playsOn(player) {
  await eventually(() => player.text(".link"), /\d+ ms/);
  await player.sees(4, 1, "flagged");
  await player.click(3, 1);
  await player.sees(4, 0, "1");
}

// The replay spends half a minute mostly waiting, so the other tests run beside it.
describe("the network", { concurrency: 2 }, () => {
  before(site.start);
  after(site.stop);

  const skip = !existsSync(REAL_GAMES) && `${REAL_GAMES} is absent`;
  test("a real Expert game at its own speed loses no click to 150 ms of round trip", { skip }, async (t) => {
    const games = readFileSync(REAL_GAMES, "utf8").trim().split("\n").map(JSON.parse);
    const game = games.find(({ id }) => id === "expert-14");
    const cells = Array.from({ length: game.height }, () => Array(game.width).fill("."));
    for (const [x, y] of game.mines) cells[y][x] = "*";

    const { url } = await startProxy(t, site.url, { roundTripMs: 150 });
    const player = await site.play(t, {
      url,
      layout: cells.map((row) => row.join("")),
      settings: { leftChord: false },
    });
    const [at, began] = [await player.centres(), Date.now()];
    for (const { t_ms, op, x, y } of game.moves) {
      await sleep(Math.max(0, began + t_ms - Date.now()));
      await player.page.mouse.move(...at(x, y));
      await player.buttons(CLICKS[op]);
    }
    await eventually(() => player.text(".result h2"), "Cleared!");
    assert.deepEqual(
      player.moves(),
      game.moves.map(({ op, x, y }) => `${op} ${x},${y}`),
    );
    assert.equal(player.last("update").result.clicks, game.clicks);
    assert.ok(Number((await player.text(".link")).match(/(\d+) ms/)[1]) >= 149);
  });

  test("flags show before the server answers, and no move waits for another", async (t) => {
    const proxy = await startProxy(t, site.url);
    const player = await site.play(t, { layout: LATTICE, url: proxy.url });
    proxy.hold();
    await player.click(0, 0);
    await player.click(1, 1, "right");
    await player.buttons("rc rr rc rr");
    await player.hover(0, 0);
    await player.buttons("lc rc lr rr");
    await player.click(1, 0, "right");
    assert.equal(await player.minesLeft(), 118);
    await eventually(player.moves, ["reveal 0,0", "flag 1,1", "flag 1,1", "flag 1,1", "chord 0,0", "flag 1,0"]);
    assert.equal(player.last("update"), undefined);

    // The chord opened the cell under the last flag, which the page could not know.
    proxy.mend();
    await player.sees(1, 0, "1");
    await eventually(player.minesLeft, 119);
  });

  test("a cell that is about to open is chorded, and a restart keeps a level that is on its way", async (t) => {
    const proxy = await startProxy(t, site.url);
    const player = await site.play(t, { layout: LATTICE, url: proxy.url });
    proxy.hold();
    await player.click(0, 0);
    await player.buttons("mc mr lc lr");
    await eventually(player.moves, ["reveal 0,0", "chord 0,0", "chord 0,0"]);

    await player.button("Intermediate").click();
    await player.keys("F2");
    const levels = () => player.sent.filter(({ op }) => op === "new_game").map(({ level }) => level);
    await eventually(() => levels().slice(1), ["intermediate", "intermediate"]);
  });

  test("a reload under a path prefix returns to the same board and clock", async (t) => {
    const { player } = await midGame(t, { prefix: "/games/mines/" });
    const seconds = async () => Number.parseInt(await player.page.getByRole("timer").getAttribute("aria-label"), 10);
    await eventually(async () => (await seconds()) >= 1, true);
    await player.page.reload();
    assert.ok((await seconds()) >= 1);
    await playsOn(player);
  });

  test("a dropped connection is reported, takes no moves, and resumes", async (t) => {
    const { proxy, player, alert } = await midGame(t);
    proxy.cut();
    await eventually(alert, /Reconnecting/);
    await player.click(4, 4);
    proxy.mend();
    await playsOn(player);
    assert.equal(await alert(), "");
  });

  test("a network that goes silent is noticed, and the game resumes", async (t) => {
    const { proxy, player, alert } = await midGame(t);
    proxy.silence();
    await eventually(alert, /not answering/);
    await eventually(alert, "");
    await playsOn(player);
  });

  test("a proxy that passes no WebSocket is named as the cause, and a stopped server is not taken for one", async (t) => {
    const proxy = await startProxy(t, site.url, { upgrades: false });
    const player = await site.visit(t, { url: proxy.url });
    await eventually(() => player.text(".notice"), /does not pass WebSocket upgrades/);
    proxy.cut();
    await eventually(() => player.text(".notice"), /^No connection/);
  });

  test("a second tab takes over, and the first does nothing until it is asked", async (t) => {
    const { proxy, player, alert } = await midGame(t);
    const second = await player.page.context().newPage();
    await second.goto(proxy.url);
    await eventually(alert, /another tab/);
    await player.keys("F2");
    await player.button("Play here").click();
    await second.getByRole("button", { name: "Play here" }).waitFor();
    await playsOn(player);
  });

  test("a token that the server does not know gives a new player", async (t) => {
    const prepare = (page) => page.addInitScript(() => localStorage.setItem("minewire:/:token", '"stale"'));
    const player = await site.play(t, { prepare });
    const hellos = () => player.sent.filter(({ op }) => op === "hello").map(({ token }) => token);
    await eventually(hellos, ["stale", undefined]);
    await player.page.getByText("This device was signed out").waitFor();
  });
});
