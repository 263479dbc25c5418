import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { startProxy } from "../e2e/support/proxy.mjs";
import { DESKTOP, PHONE, Site } from "./support/harness.js";
import { eventually } from "./support/player.js";
import {
  BOARD,
  connect,
  listen,
  openByKeyboard,
  openByMouse,
  openRoom,
  scout,
  seated,
  started,
  stillCovered,
  tabTo,
} from "./support/racing.js";

const site = new Site();
const MARKUP = "<img src=x onerror=a()>";

const all = (player, selector) => () => player.page.locator(selector).allTextContents();
const heading = (player) => () => player.text("h1");
const focus = (player) => () =>
  player.page.evaluate(() => document.activeElement.role ?? document.activeElement.tagName);

/** What a browser withholds from a page that is served over plain http. */
const plainHttp = (page) =>
  page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    delete Crypto.prototype.subtle;
  });

/** The page's player, in a running race against an idle host. */
async function midRace(t, settings, options) {
  const room = await openRoom(t, site, settings);
  const player = await site.visit(t, { hash: room.hash, ...options });
  await seated(player);
  await room.host.ask("race_start");
  await started(player);
  return { ...room, player, ...(await scout(t, site)) };
}

// Several tests mostly wait: for a countdown, a computer opponent or a dead line.
describe("racing", { concurrency: 2 }, () => {
  before(site.start);
  after(site.stop);

  test("two browsers and a computer race to a rematch, one of them by keyboard alone", async (t) => {
    const { safe } = await scout(t, site);
    const ada = await site.visit(t, { hash: "/race", prepare: plainHttp });
    await ada.button("Race settings").click();
    const form = ada.page.getByRole("dialog");
    await form.getByLabel("Level").selectOption("Custom");
    for (const [name, value] of Object.entries(BOARD)) await form.getByRole("textbox", { name }).fill(`${value}`);
    await form.getByRole("button", { name: "Create a race" }).click();
    await ada.page.getByLabel("Your name").fill("Ada");
    await ada.button("Copy").click();
    await ada.button("Copied").waitFor();
    await ada.button("Hard").click();
    const link = await ada.page.getByRole("textbox", { name: "Invite link" }).inputValue();

    const bob = await site.visit(t, { prepare: plainHttp });
    await bob.page.goto(link);
    await seated(bob);
    const heard = await listen(bob);
    await tabTo(bob, "Your name");
    await bob.page.keyboard.type("Bob\n");
    await tabTo(bob, "I am ready");
    await bob.keys("Enter");
    await eventually(all(ada, ".roster bdi"), ["Ada", "Falcon", "Bob"]);
    await eventually(all(ada, ".roster .race-mark"), ["Ready", "Ready"]);
    assert.equal(await ada.page.locator(".roster li", { has: ada.page.locator(".player-bot") }).count(), 1);

    await ada.button("Start the race").click();
    await eventually(focus(bob), "grid");
    const cells = stillCovered(bob, safe);
    await openByKeyboard(bob, cells);
    await eventually(() => bob.text(".race-wait"), /^Cleared in \d/);
    await bob.keys("p");
    await eventually(heard, /You 100%.*Ada 0%/);
    await eventually(() => ada.page.locator(".lane", { hasText: "Bob" }).innerText(), /100%/);
    await openByMouse(ada, cells);

    await ada.page.getByRole("table", { name: "Standings" }).waitFor();
    const standings = [...ada.last("race").players].sort((a, b) => a.rank - b.rank);
    const names = standings.map(({ name }) => name);
    assert.ok(names.indexOf("Bob") < names.indexOf("Ada"));
    await eventually(all(bob, ".standings bdi"), names);
    const figures = standings.flatMap(({ time_ms, solved_bbbv, points }) => [
      (time_ms / 1000).toFixed(3),
      (Math.floor((solved_bbbv * 100000) / time_ms) / 100).toFixed(2),
      "0",
      `${points}`,
    ]);
    assert.deepEqual(await all(bob, ".standings [data-label]")(), figures);
    await eventually(focus(bob), "H1");
    await eventually(heard, /starts in 3 seconds.*(You won the race|You placed 2 of 3)/s);
    await eventually(() => bob.text(".fairness"), /code matches the commitment/);
    await eventually(() => bob.page.locator(".plot .plot-line").count(), 3);
    const dashes = await bob.page
      .locator(".plot .plot-line")
      .evaluateAll((lines) => lines.map((line) => getComputedStyle(line).strokeDasharray));
    assert.equal(new Set(dashes).size, 3);
    const links = await bob.page.locator("main a").evaluateAll((anchors) => anchors.map(({ hash }) => hash));
    for (const { game } of standings) assert.ok(links.includes(`#/game/${game}`));
    assert.ok(links.includes(`#/round/${ada.last("race").round}`));

    await ada.button("Rematch").click();
    await eventually(async () => (await all(bob, ".roster li > b")()).sort(), ["0 points", "1 point", "2 points"]);
    const lastRound = await bob.page.getByRole("link", { name: "Replay the last round" }).getAttribute("href");
    assert.ok(links.includes(lastRound));
  });

  test("a reload restores the lobby, the countdown and the freeze", async (t) => {
    const { mines } = await scout(t, site);
    const waiting = await openRoom(t, site, { countdown_ms: 30000 });
    const player = await site.visit(t, { hash: waiting.hash });
    await player.button("I am ready").click();
    await player.button("I am not ready").waitFor();
    await player.page.reload();
    await player.button("I am not ready").waitFor();
    await waiting.host.ask("race_start");
    await player.page.reload();
    await eventually(() => player.text(".countdown"), /^\d+\s+Get ready/);
    await player.button("Leave").click();
    await player.page.getByRole("dialog").getByRole("button", { name: "Leave" }).click();
    await player.button("Create a race").waitFor();

    const { host, hash } = await openRoom(t, site, { penalty_ms: 60000 });
    await player.page.goto(`${site.url}#${hash}`);
    await seated(player);
    await host.ask("race_start");
    await started(player);
    await player.click(mines[0].x, mines[0].y, "right");
    await player.click(mines[1].x, mines[1].y);
    await player.page.locator(".freeze").waitFor();
    await player.page.reload();
    await eventually(() => player.text(".freeze"), /Frozen: [1-6]\d s/);
    await player.sees(mines[0].x, mines[0].y, "flagged");
    await player.click(mines[2].x, mines[2].y, "right");
    assert.equal(await player.minesLeft(), BOARD.mines - 2);
    assert.equal(player.moves().length, 2);
  });

  test("an invitation that is opened during a race is taken up after it", async (t) => {
    const { mines } = await scout(t, site);
    const [first, second] = [await openRoom(t, site, { on_mine: "eliminate" }), await openRoom(t, site)];
    const proxy = await startProxy(t, site.url);
    const player = await site.visit(t, { hash: first.hash, url: proxy.url });
    await seated(player);
    await first.host.ask("race_start");
    await started(player);
    proxy.hold();
    await player.click(mines[0].x, mines[0].y);
    await player.page.goto(`${proxy.url}#${second.hash}`);
    await player.page.locator(".back-to-race").waitFor();
    proxy.mend();
    await seated(player);
    assert.equal(player.last("race").race, second.code);
  });

  test("a freeze ends by itself, and the standings and their check survive a reload", async (t) => {
    const { player, host, mines, safe } = await midRace(t, { penalty_ms: 700 });
    const heard = await listen(player);
    await player.click(mines[0].x, mines[0].y);
    await eventually(heard, /A mine! Frozen for 1 second\.\nGo on!/);
    await openByMouse(player, stillCovered(player, safe));
    await host.ask("race_leave");
    await eventually(heading(player), "You won the race!");
    await player.page.reload();
    await eventually(all(player, "[data-label='Mines hit']"), ["1", "0"]);
    assert.match(await player.text(".standings tbody tr:last-child"), /Left · 0%/);
    await eventually(() => player.text(".fairness"), /code matches the commitment/);
    await player.page.getByRole("link", { name: "Replay side by side" }).click();
    await eventually(() => player.page.locator("main canvas").count(), 2);
    await player.page.goBack();
    await eventually(heading(player), "You won the race!");
  });

  test("a silent network is told, and the race resumes", async (t) => {
    const proxy = await startProxy(t, site.url);
    const { player, host, mines, safe } = await midRace(t, {}, { url: proxy.url });
    await player.click(mines[0].x, mines[0].y, "right");
    await eventually(() => player.last("update")?.mines_left, BOARD.mines - 1);
    const alerts = await listen(player, "alert");
    proxy.silence();
    for (const cell of safe) await host.send("reveal", cell);
    await eventually(alerts, /not answering/);
    await eventually(() => player.text(".lane.finished"), /Hedy\s+100%/);
    await player.sees(mines[0].x, mines[0].y, "flagged");
    await openByMouse(player, stillCovered(player, safe));
    await eventually(heading(player), "You placed 2 of 2");
  });

  test("the countdown fetches a racer from a solo game, which then leaves the race alone", async (t) => {
    const { host, hash } = await openRoom(t, site);
    const player = await site.visit(t, { hash });
    await seated(player);
    await player.page.getByRole("link", { name: "Play", exact: true }).click();
    await player.button("Custom").click();
    await host.ask("race_start");
    await started(player);
    await eventually(focus(player), "grid");
    assert.equal(new URL(player.page.url()).hash, `#${hash}`);

    const solos = () => player.sent.filter(({ op }) => op === "new_game").length;
    const before = solos();
    await player.keys("F2");
    await player.page.goto(`${site.url}#/?level=expert`);
    await player.page.getByRole("link", { name: "Back to the race" }).click();
    await started(player);
    assert.equal(solos(), before);
  });

  test("a board that was never begun is not called unfinished after a race, and Play returns to it", async (t) => {
    const [{ safe }, { host, hash }] = [await scout(t, site), await openRoom(t, site)];
    const player = await site.play(t);
    const { game } = player.last("game");
    await player.page.goto(`${site.url}#${hash}`);
    await seated(player);
    await host.ask("race_start");
    await started(player);
    await openByMouse(player, stillCovered(player, safe));
    await host.ask("race_leave");
    await eventually(heading(player), "You won the race!");
    assert.equal(await player.button("Back to your game").count(), 0);
    await player.link("Play").click();
    await eventually(() => player.last("game").game, game);
    await player.page.getByRole("grid").waitFor();
  });

  test("a host chooses how hard the logic is, until guessing is allowed", async (t) => {
    const player = await site.visit(t, { hash: "/race" });
    await player.button("Race settings").click();
    const form = player.page.getByRole("dialog");
    await form.getByLabel("Logic needed").selectOption("Hard");
    await form.getByRole("button", { name: "Create a race" }).click();
    await eventually(() => player.text(".race-facts"), /No guessing · Logic: Hard/);
    await player.button("Change").click();
    await form.getByLabel("No guessing").uncheck();
    await player.button("Save").click();
    await eventually(() => player.last("race").settings.no_guess, false);
    assert.equal(player.last("race").settings.grade, undefined);
  });

  test("a host changes the rules and removes a player, whose markup stays text", async (t) => {
    const player = await site.visit(t, { hash: "/race" });
    await player.button("Create a race").click();
    await seated(player);
    const { race } = player.last("race");
    const rival = await connect(t, site, MARKUP);
    await rival.ask("race_join", { race });
    await player.button("Change").click();
    await player.page.getByLabel("A mine means").selectOption("Sudden death");
    await player.button("Save").click();
    await rival.event("race", ({ settings }) => settings.on_mine === "eliminate");
    await player.button(`Remove ${MARKUP}`).click();
    assert.equal(await player.text("dialog bdi"), MARKUP);
    assert.equal(await player.page.locator("main img").count(), 0);
    await player.button("Remove").click();
    assert.equal((await rival.event("kicked")).race, race);
    await eventually(focus(player), "H1");
  });

  test("a wrong code, a full room and being removed are each explained", async (t) => {
    const { host, code, hash } = await openRoom(t, site, { max_players: 2 });
    await host.ask("race_add_bot");
    const player = await site.visit(t, { hash: "/race/111111" });
    await eventually(() => player.text("main"), /no race with this code/);
    await player.page.getByRole("link", { name: "Other races" }).click();
    await player.page.getByLabel("Race code").fill(` ${code.toLowerCase()} `);
    await player.keys("Enter");
    await eventually(() => player.text("main"), /This race is full/);
    await player.button("Watch").click();
    await eventually(() => player.text(".race-title"), /1 watching/);
    await host.ask("race_kick", { player: player.last("welcome").player.id });
    await eventually(() => player.page.getByRole("alert").innerText(), /host has removed you/);
    await player.page.goto(`${site.url}#${hash}`);
    await eventually(() => player.text("main"), /host has removed you/);
  });

  test("quick match pairs two players", async (t) => {
    const player = await site.visit(t, { hash: "/race" });
    await player.button("Find an opponent").click();
    await eventually(() => player.text("main"), /Waiting for an opponent/);
    await (await connect(t, site, "Hedy")).ask("race_quick");
    await player.page.locator(".lane", { hasText: "Hedy" }).waitFor();
  });

  test("a late spectator sees who holds a name, the rating changes, and no claim about the commitment", async (t) => {
    const [grace, alan, impostor] = await Promise.all([1, 2, 3].map(() => connect(t, site, "grace")));
    await grace.ask("sign_up", { username: "grace", password: "long enough" });
    await alan.ask("sign_up", { username: "alan", password: "long enough" });
    const { race } = await grace.ask("race_create", { level: "intermediate", countdown_ms: 0 });
    for (const client of [alan, impostor]) await client.ask("race_join", { race });
    await grace.ask("race_start");
    await grace.event("game");
    const player = await site.visit(t, { hash: `/race/${race}` });
    await eventually(() => player.text("main"), /This race has started/);
    await player.button("Watch").click();
    await player.page.locator(".race-watching").waitFor();
    // Only one who has made a move is rated, and the random board's opening may have reached any cell.
    const { rows, width } = await alan.event("game");
    const covered = rows.join("").indexOf(".");
    await alan.ask("flag", { x: covered % width, y: Math.floor(covered / width) });
    for (const client of [alan, impostor]) await client.ask("race_leave");
    await grace.playOut(impostor, 40);

    await eventually(all(player, ".standings bdi"), ["grace", "alan", "grace"]);
    const [first, second] = player.last("race").players;
    assert.deepEqual(await all(player, "[data-label=Rating]")(), [
      `${first.rating} +${first.rating_change}`,
      `${second.rating} −${-second.rating_change}`,
      "–",
    ]);
    const badges = await player.page
      .locator(".standings .player-badge")
      .evaluateAll((all) => all.map((b) => b.classList[1]));
    assert.deepEqual(badges, ["account", "account", "guest"]);
    assert.match(await player.text(".fairness"), /You missed the countdown/);
  });

  for (const [theme, device, name] of [
    ["light", DESKTOP, MARKUP],
    ["dark", PHONE, "W".repeat(24)],
  ]) {
    test(`every view fits, and axe-core finds nothing, in the ${theme} theme`, async (t) => {
      const { mines, safe } = await scout(t, site);
      const rules = { public: true, penalty_ms: 60000 };
      const { host, code } = await openRoom(t, site, rules, name);
      const player = await site.visit(t, { ...device, hash: "/race", settings: { theme }, reducedMotion: "reduce" });
      const check = async (selector) => {
        await player.page.locator(selector).first().waitFor();
        assert.deepEqual(await player.accessibilityFaults(), []);
        assert.equal(await player.page.evaluate(() => document.documentElement.scrollWidth), device.viewport.width);
        assert.equal(await player.page.locator("main img").count(), 0);
      };
      await check(".race-list");
      await player.button("Race settings").click();
      await check("dialog");
      await player.keys("Escape");
      await player.page.locator(`a[href="#/race/${code}?watch=1"]`).click();
      await check(".race-lobby");
      await host.ask("race_start");
      await check(".race-watching");
      for (const cell of safe) await host.send("reveal", cell);
      await check(".standings");

      await player.button("Take a seat").click();
      await host.event("race", ({ players }) => players.length === 2);
      await host.ask("race_rematch");
      await host.ask("race_settings", { ...BOARD, ...rules, countdown_ms: 0 });
      await host.ask("race_start");
      await started(player);
      await player.click(mines[0].x, mines[0].y);
      await check(".freeze");

      await player.button("Leave").click();
      await player.page.getByRole("dialog").getByRole("button", { name: "Leave" }).click();
      await player.button("Create a race").click();
      await player.button("Easy").click();
      await check(".roster .player-bot");
      await player.button("Change").click();
      await player.page.getByLabel("Countdown").selectOption("30 s");
      await player.button("Save").click();
      await player.button("Start the race").click();
      await check(".countdown");
    });
  }
});
