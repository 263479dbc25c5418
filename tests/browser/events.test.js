import assert from "node:assert/strict";
import { test } from "node:test";
import { Server } from "../e2e/support/server.mjs";
import { PHONE, Site } from "./support/harness.js";
import { eventually, Player } from "./support/player.js";
import { connect, seated, solveByMouse, started } from "./support/racing.js";

/** An event's boards are random, so they have too many mines for the common opening to clear one. */
const SIZE = { width: 8, height: 7, mines: 14 };
const SCREEN = { width: 1280, height: 720 };

const rows = (player) => async () =>
  (await player.page.locator(".event-table tbody tr").allInnerTexts()).map((row) => row.replace(/\s+/g, " ").trim());
const says = (player, pattern) => eventually(() => player.text("main"), pattern);

async function siteFor(t) {
  const site = new Site();
  await site.start();
  t.after(site.stop);
  return site;
}

/** Makes no move until `after` has, and so finishes behind it. */
async function playRound(client, adviser, after) {
  await client.event("game", ({ status }) => status === "playing");
  await after;
  await client.playOut(adviser, SIZE.mines);
}

test("a series runs from the form to its lasting page, through a latecomer and a restart", async (t) => {
  const site = await siteFor(t);
  const organiser = await site.visit(t, { hash: "/race" });
  await organiser.button("Create an event").click();
  const form = organiser.page.getByRole("dialog");
  await form.getByLabel("Name").fill("<b>Friday</b> cup");
  await form.getByLabel("Rounds", { exact: true }).selectOption("2");
  await form.getByLabel("Level").selectOption("Custom");
  for (const [name, value] of Object.entries(SIZE)) await form.getByRole("textbox", { name }).fill(`${value}`);
  await form.getByLabel("Spectators see the boards").selectOption("Live");
  await form.getByText("More settings").click();
  await form.getByLabel("Countdown").selectOption("0 s");
  await form.getByLabel("Break between rounds").selectOption("5 s");
  await form.getByRole("button", { name: "Create an event" }).click();
  await eventually(() => organiser.text("h1"), "<b>Friday</b> cup");
  const { event, settings } = organiser.last("event");
  assert.equal(settings.level_lag, true);

  const opened = organiser.page.context().waitForEvent("page");
  await organiser.link("Big screen").click();
  const screen = new Player(await opened);
  await screen.page.setViewportSize(SCREEN);
  const [ada, adviser] = [await connect(t, site, "Ada"), await connect(t, site)];
  await ada.ask("event_join", { event });
  await eventually(() => screen.text(".screen-names"), /Ada/);
  await organiser.button("Start the event").click();
  await eventually(() => screen.text(".tile.playing"), /Ada/);

  const pia = await site.visit(t, { hash: `/race/${event.toLowerCase()}`, ...PHONE });
  await pia.page.getByLabel("Your name").fill("Pia");
  await pia.button("Join the event").click();
  await says(pia, /You race in the next round/);
  await playRound(ada, adviser);
  await started(pia);

  await site.server.crash();
  site.server = await Server.start({ dataDir: site.dataDir, port: site.server.port });
  await eventually(() => pia.text(".notices"), /Your round was cut off/);
  const [adaAgain, helper] = [await site.server.player({ token: ada.token }), await site.server.player()];
  await playRound(adaAgain, helper, solveByMouse(pia, helper, SIZE.mines));

  await eventually(() => screen.text(".podium"), /Pia\s+1 point\s+1\s+Ada\s+0 points\s+2/);
  const steps = await screen.page
    .locator(".podium li")
    .evaluateAll((all) => all.map((step) => step.getBoundingClientRect().toJSON()));
  assert.ok(steps[1].right <= steps[0].left && steps[0].bottom <= SCREEN.height);
  assert.deepEqual(screen.faults, []);
  await pia.page.reload();
  await eventually(rows(pia), ["1 Pia You 1 1", "2 Ada 0 0 0"]);
  await pia.isUsable();
  assert.match(`${(await pia.saves(pia.link("Save as CSV"))).bytes}`, /^1,Pia,1,/m);
  await pia.link("Round 2").click();
  await eventually(() => pia.page.locator(".racer-tile").count(), 2);
  await pia.page.goto(`${site.url}#/player/${pia.last("welcome").player.id}`);
  await says(pia, /<b>Friday<\/b> cup.*1\/2/s);
});

test("an arena is listed in the viewer's zone, and its player is fetched, pauses and comes back", async (t) => {
  const site = await siteFor(t);
  const [hedy, adviser] = [await connect(t, site, "Hedy"), await connect(t, site)];
  const tomorrow = new Date(Date.now() + 86400000).setUTCHours(12, 0, 0, 0);
  const plan = { ...SIZE, name: "Lunch", format: "arena", starts_at: tomorrow, countdown_ms: 0, public: true };
  // The loser plays on to the end too, which may take longer than an arena's usual grace.
  const { event } = await hedy.ask("event_create", { ...plan, grace_ms: 60000 });
  await hedy.ask("event_join", { event });

  const player = await site.visit(t, { hash: "/race", timezoneId: "Asia/Tokyo", ...PHONE });
  await eventually(() => player.text(".event-entry"), /Lunch.*21:00 · Arena · 30 min/s);
  await player.button("Create a race").click();
  await seated(player);
  await player.link("Race").click();
  await player.link("Open").click();
  await player.button("Join the event").click();
  await says(player, /You are in\./);
  await hedy.ask("say", { text: "welcome" });
  await player.button("1 new in the chat").click();
  await eventually(() => player.text(".chat-log"), /Hedy\s+welcome/);
  await player.isUsable();

  await player.link("Play").click();
  await hedy.ask("event_start", { event });
  await started(player);
  await player.button("Pause after this round").click();
  await playRound(hedy, adviser, solveByMouse(player, adviser, SIZE.mines));
  await says(player, /You won the last round: \+2\. Place 1 of 2.*You sit out/s);
  await player.button("Come back").click();
  await started(player);

  await player.button("Leave").click();
  await player.page.getByRole("dialog").getByRole("button", { name: "Leave" }).click();
  await player.button("Join the event").waitFor();
  await hedy.ask("event_end", { event });
  await player.page.locator(".podium").waitFor();
});
