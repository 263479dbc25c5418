import assert from "node:assert/strict";
import { test } from "node:test";
import { Terminal } from "../client/support/terminal.mjs";
import { Cluster, Postgres } from "../e2e/support/cluster.mjs";
import { Site } from "./support/harness.js";

test("a page and a console follow a race to its node, and its lobby to the other when that dies", async (t) => {
  const [site, postgres] = [new Site(), new Postgres()];
  t.after(() => Promise.all([site.stop(), postgres.destroy()]));
  await Promise.all([site.start(), postgres.create()]);

  await t.test("behind Caddy", async (t) => {
    const cluster = await Cluster.during(t, postgres);
    const host = await cluster.player("a");
    const { race } = await host.ask("race_create", { level: "intermediate", countdown_ms: 0 });
    const home = `${cluster.urlOf("b")}/`;
    const browser = await site.visit(t, { url: home, hash: `/race/${race}` });
    const terminal = new Terminal(t, ["join", `${home}#/race/${race}`, "--name", "Bob"]);
    await host.event("race", ({ players }) => players.filter(({ connected }) => connected).length === 3);
    await host.ask("race_start");
    await browser.page.locator(".race-board .cabinet.playing").waitFor();
    await terminal.shows(/Mines 40/);
    assert.equal(
      browser.received.find(({ code }) => code === "moved").url,
      `${cluster.urlOf("a").replace("http", "ws")}/ws`,
    );

    await cluster.a.crash();
    const back = await cluster.resume(host);
    await browser.page.locator(".roster .race-tag").waitFor();
    await terminal.shows(/Waiting for the host/);
    const { players } = await back.ask("race_ready", { ready: true });
    assert.deepEqual(
      players.map(({ connected }) => connected),
      [true, true, true],
    );
    await terminal.quit();
  });
});
