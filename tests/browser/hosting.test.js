import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { PHONE, Site } from "./support/harness.js";
import { eventually } from "./support/player.js";
import { BOARD, connect, openByMouse, openRoom, scout, seated, started, stillCovered } from "./support/racing.js";

const site = new Site();

const MARKUP = "<img src=x> & <b>";
const chatLines = (player) => async () =>
  (await player.page.locator(".chat-line p").allTextContents()).map((line) => line.replace(/\s+/g, " ").trim());
const dealt = (client) => client.event("game", ({ status }) => status === "playing");
const tile = (player, name) => player.page.locator(".tile", { hasText: name });
const picture = (player, name) =>
  tile(player, name)
    .locator("canvas")
    .evaluate((canvas) => canvas.toDataURL());

async function say(player, text) {
  await player.page.getByRole("textbox", { name: "Message" }).fill(text);
  await player.keys("Enter");
}

describe("hosting, watching and chatting", { concurrency: 2 }, () => {
  before(site.start);
  after(site.stop);

  test("a host sets the rarer rules, locks the room, moves a player, calls a round off and hands over", async (t) => {
    const player = await site.visit(t, { hash: "/race", ...PHONE });
    await player.button("Create a race").click();
    await seated(player);
    const { race } = player.last("race");
    const [ada, bob] = [await connect(t, site, "Ada"), await connect(t, site, "Bob")];
    await ada.ask("race_join", { race });

    await player.button("Change").click();
    await player.page.getByLabel("Countdown").selectOption("0 s");
    await player.page.getByText("More settings").click();
    await player.page.getByLabel("Time after the first finish").selectOption("30 s");
    await player.page.getByLabel("Spectators see the boards").selectOption("10 s late");
    await player.page.getByLabel("Even out the lag").check();
    await player.button("Save").click();
    const { settings } = await ada.event("race", ({ settings }) => settings.level_lag);
    assert.deepEqual([settings.grace_ms, settings.watch_delay_ms], [30000, 10000]);

    await player.button("Host's controls").click();
    await player.page.getByLabel("Lock the room").click();
    await ada.event("race", ({ locked }) => locked);
    assert.equal((await bob.send("race_join", { race })).code, "not_allowed");
    await player.button("Move to watching").click();
    await ada.event("race", ({ spectators }) => spectators === 1);
    await player.isUsable();
    await player.button("Close").click();

    await player.button("Start the race").click();
    await started(player);
    await player.button("Host's controls").click();
    await player.button("End the round").click();
    await eventually(() => player.text("h1"), "The round was called off");
    await player.button("Host's controls").click();
    await player.button("Make host").click();
    await ada.event("race", ({ host }) => host === ada.welcome.player.id);
    await eventually(() => player.page.locator("dialog").count(), 0);
  });

  test("a spectator's wall follows the boards, enlarges one, and outlasts a reconnection", async (t) => {
    const [{ safe, mines }, room] = [
      await scout(t, site),
      await openRoom(t, site, { watch_delay_ms: 0, penalty_ms: 60000 }),
    ];
    const ada = await connect(t, site, "Ada");
    await ada.ask("race_join", { race: room.code });
    let line;
    const prepare = (page) =>
      page.routeWebSocket(/ws$/, (socket) => {
        line = socket;
        socket.connectToServer();
      });
    const player = await site.visit(t, { hash: `${room.hash}?watch=1`, prepare });
    await player.page.locator(".watchers .race-tag").waitFor();
    await room.host.ask("race_start");
    await Promise.all([dealt(room.host), dealt(ada)]);
    await eventually(() => player.page.locator(".tile.playing").count(), 2);
    assert.equal(await picture(player, "Ada"), await picture(player, "Hedy"));

    await ada.ask("reveal", mines[0]);
    await player.page
      .locator(".lane", { hasText: "Ada" })
      .getByRole("img", { name: /Frozen/ })
      .waitFor();
    await tile(player, "Ada")
      .getByRole("img", { name: /Frozen/ })
      .waitFor();
    assert.notEqual(await picture(player, "Ada"), await picture(player, "Hedy"));

    await player.button("Enlarge the board of Hedy").click();
    const widthOf = async (name) => (await tile(player, name).locator("canvas").boundingBox()).width;
    assert.ok((await widthOf("Hedy")) > 1.5 * (await widthOf("Ada")));
    await player.isUsable();

    await line.close();
    for (const cell of safe) await room.host.send("reveal", cell);
    await eventually(() => player.text(".tile.won"), /Hedy/);
  });

  test("the lanes list those who have finished in the order in which they did", async (t) => {
    const [{ safe }, { host, code, hash }] = [await scout(t, site), await openRoom(t, site)];
    const [ada, bob] = [await connect(t, site, "Ada"), await connect(t, site, "Bob")];
    for (const client of [ada, bob]) await client.ask("race_join", { race: code });
    const player = await site.visit(t, { hash: `${hash}?watch=1` });
    await player.page.locator(".watchers .race-tag").waitFor();
    await host.ask("race_start");
    for (const [client, finished] of [
      [bob, ["Bob"]],
      [host, ["Bob", "Hedy"]],
    ]) {
      await dealt(client);
      for (const cell of safe) await client.send("reveal", cell);
      await eventually(() => player.page.locator(".lane.finished bdi").allTextContents(), finished);
    }
  });

  test("a racer sees no other board until their own is cleared, and then speaks aside", async (t) => {
    const [{ safe }, { host, hash }] = [await scout(t, site), await openRoom(t, site)];
    const player = await site.visit(t, { hash });
    await seated(player);
    await host.ask("race_start");
    await started(player);
    assert.equal(await player.page.locator(".tile").count(), 0);
    await openByMouse(player, stillCovered(player, safe));
    await eventually(() => player.text(".tile.playing"), /Hedy/);
    await say(player, "the corner is a mine");
    await eventually(() => player.text(".chat-line"), /aside\s+the corner is a mine/);

    await player.page.keyboard.type("well ");
    for (const cell of safe) await host.send("reveal", cell);
    await player.page.locator(".standings").waitFor();
    await player.page.keyboard.type("played\n");
    assert.equal((await host.event("said")).text, "well played");

    await host.ask("race_rematch");
    await host.ask("race_settings", { ...BOARD, countdown_ms: 0 });
    await player.page.getByRole("textbox", { name: "Message" }).focus();
    await host.ask("race_start");
    await started(player);
    await eventually(() => player.page.evaluate(() => document.activeElement.role), "grid");
    await openByMouse(player, stillCovered(player, safe));
    await eventually(() => player.text(".tile.playing"), /Hedy/);
  });

  test("chat keeps markup as text, and can be muted by a reader or the host, or turned off", async (t) => {
    const { host, hash } = await openRoom(t, site);
    const player = await site.visit(t, { hash, ...PHONE });
    await seated(player);
    await host.ask("say", { text: MARKUP });
    await eventually(chatLines(player), [`Hedy ${MARKUP}`]);
    await player.isUsable();

    await player.button("Mute or report Hedy").click();
    await player.button("Mute for me").click();
    await host.ask("say", { text: "hello?" });
    await eventually(chatLines(player), []);
    await player.button("Unmute 1 person").click();
    await eventually(chatLines(player), [`Hedy ${MARKUP}`, "Hedy hello?"]);

    await host.ask("race_mute", { player: player.last("welcome").player.id, muted: true });
    await eventually(() => player.text(".chat"), /You have been muted/);
    await host.ask("race_chat", { enabled: false });
    await eventually(() => player.page.locator(".chat").count(), 0);
  });
});
