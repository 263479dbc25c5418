import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { startProxy } from "../e2e/support/proxy.mjs";
import { Site } from "./support/harness.js";
import { eventually } from "./support/player.js";

const site = new Site();

describe("a link with a preview", () => {
  before(site.start);
  after(site.stop);

  test("opens its view under a proxy's path, for the player who was there before", async (t) => {
    const { url } = await startProxy(t, site.url, { prefix: "/game/mines/" });
    const host = await site.server.player();
    const { race } = await host.ask("race_create");
    const player = await site.play(t, { url });
    const { id } = player.last("welcome").player;

    const strays = [];
    player.page.on("request", (request) => request.url().startsWith(url) || strays.push(request.url()));
    await player.page.goto(`${url}race/${race}`);
    await eventually(() => player.page.url(), `${url}#/race/${race}`);
    await player.page.getByText(race).first().waitFor();
    assert.equal(player.last("welcome").player.id, id);
    assert.deepEqual(strays, []);
  });
});
