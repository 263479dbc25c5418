import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { sql } from "../e2e/support/database.mjs";
import { runServer, Server } from "../e2e/support/server.mjs";
import { PHONE, Site } from "./support/harness.js";
import { eventually } from "./support/player.js";
import { asPlayer, playMoves, rankedWin, rival } from "./support/rivals.js";

const site = new Site();

const says = (player, text) => player.page.getByText(text).first().waitFor();
const dialog = (player) => player.page.getByRole("dialog");

describe("governing", () => {
  before(site.start);
  after(site.stop);

  test("a moderator approves a held result, reads a report, rejects, bans and undoes", async (t) => {
    const [mia, eve] = [await rival(t, site, { username: "Mia" }), await rival(t, site, { name: "<i>Eve" })];
    const { game } = await rankedWin(eve, mia);
    const signals = JSON.stringify([{ name: "pace", value: 14, limit: 9 }]);
    sql(site.dataDir, `UPDATE games SET unranked = 'held', signals = '${signals}' WHERE id = '${game}'`);
    sql(site.dataDir, `INSERT INTO held_results VALUES ('${game}')`);
    runServer(["--data-dir", site.dataDir, "grant-moderator", "Mia"]);
    const moderator = await site.visit(t, { hash: `/player/${eve.id}`, ...asPlayer(mia), ...PHONE });
    await moderator.button("Report <i>Eve").click();
    await dialog(moderator).getByLabel("What is wrong?").fill("<b>too fast");
    await moderator.button("Send the report").click();
    await says(moderator, "The moderators have your report");

    await moderator.link("Moderation").click();
    await says(moderator, "Too fast: 14");
    await moderator.button("Replay").click();
    await moderator.page.locator("canvas").waitFor();
    await moderator.button("Approve").click();
    await says(moderator, "No result waits");
    await moderator.button("Reports").click();
    await says(moderator, "<b>too fast");
    await moderator.isUsable();
    await moderator.page.getByRole("link", { name: "<i>Eve" }).click();
    await moderator.button("Reject").click();
    await says(moderator, "Result rejected");
    assert.deepEqual((await site.server.get("/api/leaderboard?no_guess=true")).body.entries, []);

    const banned = await site.visit(t, asPlayer(eve));
    await banned.page.getByRole("grid").waitFor();
    await moderator.button("Ban").click();
    await dialog(moderator).getByLabel("Reason").fill("a program");
    await moderator.keys("Enter");
    await says(banned, "You are banned");
    await says(moderator, "To lift the ban");
    await moderator.isUsable();
    const ban = moderator.page.locator(".case", { hasText: "a program" });
    await ban.getByRole("button", { name: "Undo" }).click();
    await says(moderator, "Undone by");
    await banned.page.reload();
    await banned.page.getByRole("grid").waitFor();
  });

  test("a moderator can end someone else's event, and a player cannot", async (t) => {
    const [max, hedy] = [await rival(t, site, { username: "Max" }), await rival(t, site)];
    const { event } = await hedy.ask("event_create", { name: "Rude words", format: "series", public: true });
    const player = await site.visit(t, { hash: `/event/${event}`, ...asPlayer(max) });
    await player.page.locator("header").getByText("Max").waitFor();
    await player.button("Watch").waitFor();
    assert.equal(await player.button("End the event").count(), 0);

    runServer(["--data-dir", site.dataDir, "grant-moderator", "Max"]);
    // The server learns of it with its next commit.
    await playMoves(hedy, ["*."], "reveal 1,0");
    await player.button("End the event").click();
    await dialog(player).getByRole("button", { name: "End the event" }).click();
    await hedy.event("event", ({ phase }) => phase === "finished");
    await says(player, "No round was played");
    assert.deepEqual((await site.server.get("/api/events")).body.events, []);
  });

  test("a private server's link lets one in, at the view that it names", async (t) => {
    const invite = "otter & owl";
    const flags = ["--invite-code", invite, "--site-name", "Class <7>", "--site-notice", "Cup on Friday"];
    const url = `${(await Server.during(t, { flags })).url}/`;
    const zelda = await rival(t, { url }, { name: "Zelda", invite });
    const game = await playMoves(zelda, ["*."], "reveal 1,0");

    const player = await site.visit(t, { url, hash: `/game/${game}?invite=${encodeURIComponent(invite)}` });
    await says(player, "Zelda");
    await says(player, "Cup on Friday");
    assert.equal(player.page.url(), `${url}#/game/${game}`);
    await eventually(() => player.page.title(), "Replay · Class <7>");
    assert.equal((await player.saves(player.link("RAWVF"))).name, `minewire-${game}.rawvf`);
    await player.link("Records").click();
    await player.link("Account").click();
    const link = await player.page.getByLabel("Invite link").inputValue();

    const stranger = await site.visit(t, { url, hash: `/game/${game}?invite=stale`, ...PHONE });
    await says(stranger, "not this server's invite code");
    await stranger.isUsable();
    await stranger.page.getByLabel("Invite code").fill(link);
    await stranger.keys("Enter");
    await says(stranger, "Zelda");

    const { race } = await zelda.ask("race_create");
    await site.visit(t, { url, hash: `/race/${race}?invite=${encodeURIComponent(invite)}` });
    await zelda.event("race", ({ players }) => players.length === 2);
  });

  test("a recovery code is shown once, brings the account back, and other sign-ins can be ended", async (t) => {
    const player = await site.visit(t, { hash: "/account", ...PHONE });
    const form = player.page.getByRole("form", { name: "Create an account" });
    await form.getByLabel("Username").fill("Ada");
    await form.getByLabel("Password").fill("long enough");
    await player.keys("Enter");
    const code = await player.page.getByLabel("Recovery code").inputValue();
    await player.button("I have saved it").click();
    await player.button("Sign out").click();

    await player.button("Forgot your password?").click();
    await dialog(player).getByLabel("Username").fill("ada");
    await dialog(player).getByLabel("Recovery code").fill(code.toLowerCase());
    await dialog(player).getByLabel("New password").fill("a new password");
    await eventually(() => player.text(".link"), /\d+ ms/);
    await player.keys("Enter");
    await says(player, "You are signed in as Ada");
    await dialog(player).waitFor({ state: "detached" });
    assert.notEqual(await player.page.getByLabel("Recovery code").inputValue(), code);

    const other = await rival(t, site);
    const { token } = await other.ask("sign_in", { username: "Ada", password: "a new password", device: "School" });
    await player.page.reload();
    await says(player, "School");
    await player.isUsable();
    await player.button("End the sign-in on School").click();
    await says(player, "Signed out there");
    assert.equal((await site.server.get("/api/me", { headers: { Authorization: `Bearer ${token}` } })).status, 401);
  });
});
