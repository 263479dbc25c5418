import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { Server } from "../e2e/support/server.mjs";
import { PHONE, Site } from "./support/harness.js";
import { eventually } from "./support/player.js";
import { BOARD, connect, openByMouse, openRoom, scout, seated, started, stillCovered } from "./support/racing.js";

const site = new Site();

const rows = (player, table) => async () =>
  (await player.page.locator(`${table} tbody tr`).allInnerTexts()).map((row) => row.replace(/\s+/g, " ").trim());
const says = (player, pattern) => eventually(() => player.text("main"), pattern);

async function clearBoard(client, safe) {
  await client.event("game", ({ status }) => status === "playing");
  for (const cell of safe) await client.send("reveal", cell);
}

describe("a room over several rounds", { concurrency: 2 }, () => {
  before(site.start);
  after(site.stop);

  for (const [kind, hash, offer] of [
    ["solo", "/?level=expert", "Back to your game"],
    ["daily", "/daily", "Back to the daily board"],
  ]) {
    test(`a ${kind} game that the race sets aside is offered back with the standings`, async (t) => {
      const [{ safe }, room] = [await scout(t, site), await openRoom(t, site)];
      const player = await site.visit(t, { hash: room.hash });
      await seated(player);
      await player.page.goto(`${site.url}#${hash}`);
      if (kind === "daily") await player.button("Play today's board").click();
      await player.page.getByRole("grid").waitFor();
      const { game, start = { x: 4, y: 4 } } = player.last("game");
      await player.click(start.x, start.y);
      await eventually(() => player.last("update")?.status, "playing");

      await room.host.ask("race_start");
      await started(player);
      await clearBoard(room.host, safe);
      await openByMouse(player, stillCovered(player, safe));
      await player.page.locator(".standings").waitFor();
      await player.page.reload();
      await player.button(offer).click();
      await player.page.getByRole("grid").waitFor();
      await player.sees(start.x, start.y, "empty");
      assert.deepEqual([player.last("game").game, player.last("game").status], [game, "playing"]);
    });
  }

  test("the overall ranking keeps a host who watches and a player who left, and a deleted winner's place", async (t) => {
    const [{ safe }, { host, code, hash }] = [await scout(t, site), await openRoom(t, site)];
    const [ada, bob] = [await connect(t, site, "Ada"), await connect(t, site, "Bob")];
    for (const client of [ada, bob]) await client.ask("race_join", { race: code });
    const player = await site.visit(t, { hash: `${hash}?watch=1`, ...PHONE });
    await player.page.locator(".watchers .race-tag").waitFor();
    await host.ask("race_start");
    for (const client of [host, ada, bob]) await clearBoard(client, safe);
    await eventually(rows(player, ".overall"), ["1 Hedy 2", "2 Ada 1", "3 Bob 0"]);

    await host.ask("race_rematch");
    await host.ask("race_join", { race: code, spectate: true });
    await eventually(() => player.text(".watchers"), /Hedy\s+Host/);
    await host.ask("race_settings", { ...BOARD, countdown_ms: 0 });
    await host.ask("race_start");
    await eventually(() => player.text(".race-watching .watchers"), /Hedy/);
    await clearBoard(ada, safe);
    await ada.ask("race_leave");
    await clearBoard(bob, safe);
    await says(player, /after 2 rounds/);
    assert.deepEqual(await player.page.locator("[data-label=Points]").allInnerTexts(), ["1", "0"]);
    assert.deepEqual((await rows(player, ".overall")()).map((row) => row.slice(2)).sort(), [
      "Ada 2",
      "Bob 0",
      "Hedy 2",
    ]);
    await player.isUsable();

    await ada.ask("delete_account");
    await eventually(async () => (await rows(player, ".standings")())[0], /^1 Deleted player/);
    await player.link("Replay side by side").click();
    await eventually(() => player.text(".racer-tiles"), /^Deleted player.*Place 1\s+Bob.*Place 2/s);
  });

  test("a door waits for a seat, and a free one can be taken between rounds", async (t) => {
    const [{ safe }, { host, code, hash }] = [await scout(t, site), await openRoom(t, site, { max_players: 2 })];
    const ada = await connect(t, site, "Ada");
    await ada.ask("race_join", { race: code });
    await host.ask("race_start");
    const player = await site.visit(t, { hash });
    await says(player, /This race has started/);
    for (const client of [host, ada]) await clearBoard(client, safe);
    await says(player, /This race is full/);
    await ada.ask("race_leave");
    await says(player, /You have a seat for the next round/);
    await player.button("Just watch").click();
    await player.button("Take a seat").click();
    await player.button("Just watch").waitFor();
    await host.ask("race_rematch");
    await seated(player);
  });

  test("a racer who has gone to another view is told when the standings are out", async (t) => {
    const [{ safe }, { host, hash }] = [await scout(t, site), await openRoom(t, site)];
    const player = await site.visit(t, { hash });
    await seated(player);
    await host.ask("race_start");
    await started(player);
    await openByMouse(player, stillCovered(player, safe));
    await player.link("Records").click();
    await clearBoard(host, safe);
    await player.link("See the standings").click();
    await eventually(() => player.text("h1"), "You won the race!");
    assert.equal(await player.page.locator(".banner").count(), 0);
  });

  test("a round that a restart cuts off is said to be void, in the room and elsewhere, until the next", async (t) => {
    const first = await Server.during(t);
    const url = `${first.url}/`;
    const player = await site.visit(t, { url, hash: "/race" });
    await player.button("Create a race").click();
    await seated(player);
    const watcher = await site.visit(t, { url, hash: `/race/${player.last("race").race}?watch=1` });
    await watcher.page.locator(".watchers").waitFor();
    await watcher.link("Learn").click();
    await player.button("Start the race").click();
    await started(player);
    await first.stop();
    await Server.during(t, { dataDir: first.dataDir, port: first.port });
    await says(player, /last round was cut off and does not count/);
    await eventually(() => watcher.text(".banner"), /last round was cut off/);
    await player.button("Start the race").click();
    await player.page.locator(".countdown").waitFor();
    assert.equal(await player.page.locator(".race-voided").count(), 0);
    await eventually(() => watcher.page.locator(".banner").count(), 0);
  });

  test("quick match has no start for one, and follows its player into the rival's room", async (t) => {
    const early = await connect(t, site, "Hedy");
    await early.ask("race_quick");
    early.socket.close();
    await early.closed;
    const player = await site.visit(t, { hash: "/race" });
    await player.button("Find an opponent").click();
    await says(player, /Waiting for an opponent/);
    assert.equal(await player.button("Start the race").count(), 0);
    await (await site.server.player({ token: early.token })).event("race", ({ players }) => players.length === 2);
    await player.page.locator(".lane", { hasText: "Hedy" }).waitFor();
    assert.equal(new URL(player.page.url()).hash, `#/race/${player.last("race").race}`);
    assert.equal(player.sent.filter(({ op }) => op === "race_join").length, 0);
  });
});
