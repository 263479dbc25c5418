import assert from "node:assert/strict";
import { test } from "node:test";
import { startProxy } from "../e2e/support/proxy.mjs";
import { Server } from "../e2e/support/server.mjs";
import { Firefox } from "./support/firefox.js";
import { eventually } from "./support/player.js";

test("Firefox plays through an outage without piling up failed sockets, and opens the other views", async (t) => {
  const proxy = await startProxy(t, (await Server.during(t)).url);
  const firefox = await Firefox.visit(t, `${proxy.url}#/?layout=oooooo-ooooxo-oooooo-oooooo-ooooxo`);
  const shows = (selector, pattern) => eventually(() => firefox.text(selector), pattern);
  await shows("[role=grid]", /covered/);
  await firefox.click(0, 0);
  await shows("[role=gridcell]", /empty, row 1, column 1/);
  await firefox.click(4, 1, 2);
  await shows("[role=gridcell]", /flagged/);

  // Firefox delays each socket by half as much again as the last that failed.
  proxy.cut();
  await shows(".notice", /Reconnecting/);
  await eventually(() => proxy.turnedAway.length >= 5, true);
  proxy.mend();
  assert.deepEqual(
    proxy.turnedAway.filter((kind) => kind === "websocket"),
    ["websocket"],
  );
  await shows(".link", /\d+ ms/);
  await firefox.click(4, 4);
  await shows(".result", /Game over/);

  const review = await firefox.evaluate(() => document.querySelector("a[href$='?review']").hash);
  for (const [hash, pattern] of [
    [review, /A mistake\./],
    ["#/analysis?position=3x1x1-1HH", /Safe: row 1, column 3/],
    ["#/daily", /Play today's board/],
    ["#/race", /None just now/],
    ["#/account", /Export my data/],
  ]) {
    await firefox.goto(proxy.url + hash);
    await shows("main", pattern);
  }
});
