import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { after, before, describe, test } from "node:test";
import { promisify } from "node:util";
import { SERVER } from "../e2e/support/paths.mjs";
import { startProxy } from "../e2e/support/proxy.mjs";
import { SMALL } from "./support/boards.js";
import { PHONE, Site } from "./support/harness.js";
import { eventually, Player } from "./support/player.js";
import { asPlayer, loseDaily, playMoves, rival } from "./support/rivals.js";

const site = new Site();
const PASSWORD = "long enough";

const says = (player, text) => player.page.getByText(text).first().waitFor();
const online = (player) => eventually(() => player.text(".link"), /\d+ ms/);
const who = (player) => () => player.page.locator(".presence a").getAttribute("aria-label");
const storedToken = (player) => player.page.evaluate(() => JSON.parse(localStorage["minewire:/:token"]));
const signIn = async (t, username) => (await rival(t, site)).send("sign_in", { username, password: PASSWORD });

async function submit(player, form, username, password) {
  const fields = player.page.getByRole("form", { name: form });
  await fields.getByLabel("Username").fill(username);
  await fields.getByLabel("Password").fill(password);
  await fields.getByRole("button").click();
}

/** The account view of a new account, over a line that the test controls. */
async function signedIn(t, username) {
  const [me, proxy] = [await rival(t, site, { username }), await startProxy(t, site.url)];
  const player = await site.visit(t, { url: proxy.url, hash: "/account", ...asPlayer(me) });
  await player.button("Sign out").waitFor();
  await online(player);
  return { me, proxy, player };
}

describe("accounts", () => {
  before(site.start);
  after(site.stop);

  test("a guest signs up, out and in again, changes the password and deletes the account", async (t) => {
    await rival(t, site, { username: "taken" });
    const player = await site.visit(t, { hash: "/account", ...PHONE });
    await submit(player, "Create an account", "no spaces", "short");
    await eventually(() => player.page.locator("[aria-invalid=true]").count(), 2);
    await player.isUsable();
    const { id } = player.last("welcome").player;
    await submit(player, "Create an account", "Taken", "long enough");
    await player.page.getByText("That username is taken.").waitFor();
    await submit(player, "Create an account", "grace", "long enough");
    await player.button("Sign out").click();
    await submit(player, "Sign in", "grace", "not the one");
    await player.page.getByText("The username or the password is wrong.").waitFor();
    assert.notEqual(player.last("welcome").player.id, id);
    await submit(player, "Sign in", "grace", "long enough");
    await player.button("Sign out").waitFor();

    await player.page.reload();
    assert.equal(await player.link("Account holder grace").getAttribute("href"), `#/player/${id}`);
    await player.button("Change password").click();
    await player.page.getByLabel("Password", { exact: true }).fill("long enough");
    await player.page.getByLabel("New password").fill("longer still");
    await player.isUsable();
    await player.keys("Enter");
    await player.page.getByText("Your password is changed").first().waitFor();
    await player.button("Delete my account").click();
    await player.page.getByLabel("Password").fill("longer still");
    await player.button("Delete for good").click();
    await player.page.getByText("You are playing as a guest.").waitFor();
    assert.equal((await fetch(`${site.url}api/players/${id}`)).status, 404);
  });

  test("a player whom the operator removes is told, and goes on as a new guest", async (t) => {
    const player = await site.visit(t, { hash: "/account", ...asPlayer(await rival(t, site, { username: "gone" })) });
    await player.button("Sign out").waitFor();
    // The news comes while a request on this socket still waits, whose failure must not hide it.
    await player.page.evaluate(() => {
      const { send } = WebSocket.prototype;
      window.WebSocket = class extends WebSocket {
        send = send;
      };
      Object.getPrototypeOf(WebSocket).prototype.send = function (text) {
        send.call(this, text.replace(/(?<="new_game".*"id":)\d+/, "-1"));
      };
    });
    await promisify(execFile)(SERVER, ["--data-dir", site.dataDir, "remove-player", "gone"]);
    // The server finds out when it next saves something of the player's.
    await player.link("Play").click();
    await player.page.getByText("This device was signed out").waitFor();
    await player.page.goBack();
    await player.page.getByText("You are playing as a guest.").waitFor();
  });

  for (const fault of ["cut", "hold"]) {
    test(`a deletion and a new password that are cancelled never happen, after a ${fault} of the line`, async (t) => {
      const { proxy, player } = await signedIn(t, fault);
      for (const [opener, fields] of [
        ["Delete my account", { Password: PASSWORD }],
        ["Change password", { Password: PASSWORD, "New password": "never to be" }],
      ]) {
        await player.button(opener).click();
        for (const [label, text] of Object.entries(fields))
          await player.page.getByLabel(label, { exact: true }).fill(text);
        proxy[fault]();
        if (fault === "cut") await says(player, "Reconnecting");
        await player.keys("Enter");
        if (fault === "cut") await says(player, "nothing was changed");
        await player.button("Cancel").click();
        const pongs = () => player.received.filter(({ type }) => type === "pong").length;
        const heard = pongs();
        proxy.mend();
        await eventually(() => pongs() > heard + 1, true);
      }
      assert.deepEqual([...new Set(player.sent.map(({ op }) => op))], ["hello", "ping", "sign_ins"]);
      assert.equal((await signIn(t, fault)).type, "welcome");
    });
  }

  test("signing out offline takes the token off the device at once", async (t) => {
    const { proxy, player } = await signedIn(t, "traveller");
    proxy.cut();
    await says(player, "Reconnecting");
    await player.button("Sign out").click();
    await says(player, "Nobody is playing here");
    assert.equal(await storedToken(player), null);
    proxy.mend();
    await eventually(who(player), /, a guest$/);
  });

  test("a device that is signed out from elsewhere says so until it is answered, and shows who plays", async (t) => {
    const { proxy, player } = await signedIn(t, "roamer");
    assert.equal(await who(player)(), "You are roamer");
    proxy.cut();
    const elsewhere = await rival(t, site);
    await elsewhere.ask("sign_in", { username: "roamer", password: PASSWORD });
    await elsewhere.ask("change_password", { password: PASSWORD, new_password: "longer still" });
    proxy.mend();
    await says(player, "This device was signed out");
    await player.link("Play").click();
    await player.page.reload();
    await eventually(who(player), /, a guest$/);
    await player.isUsable();
    await player.link("Sign in").click();
    await submit(player, "Sign in", "roamer", "longer still");
    await eventually(who(player), "You are roamer");
    assert.equal(await player.page.locator(".banner").count(), 0);
  });

  test("after another device has taken over, the buttons say so, and Export and Sign out still work", async (t) => {
    const { me, player } = await signedIn(t, "twice");
    await signIn(t, "twice");
    await player.button("Play here").waitFor();
    await player.button("Delete my account").click();
    await player.page.getByLabel("Password").fill(PASSWORD);
    await player.keys("Enter");
    await says(player, "Press “Play here” first");
    await player.button("Cancel").click();
    assert.equal(JSON.parse((await player.saves(player.button("Export my data"))).bytes).player.id, me.id);
    await player.button("Sign out").click();
    await eventually(who(player), /, a guest$/);
    assert.notEqual(await storedToken(player), me.token);
  });

  test("a tab stops showing a player whom another tab has signed out", async (t) => {
    const { proxy, player } = await signedIn(t, "tabs");
    const second = new Player(await player.page.context().newPage());
    await second.page.goto(`${proxy.url}#/account`);
    await second.button("Sign out").click();
    await says(player, "Nobody is playing here");
    assert.equal(await player.button("Export my data").count(), 0);
    await eventually(who(second), /, a guest$/);
    const guest = await who(second)();
    await player.button("Play here").click();
    await eventually(who(player), guest);
  });

  test("signing in brings a guest's games if asked, but no second daily attempt", async (t) => {
    const owner = await rival(t, site, { username: "collector" });
    const attempt = await loseDaily(owner);
    const history = async () => (await site.server.get(`/api/players/${owner.id}/games`)).body.games;
    const brought = [];
    for (const bring of [false, true]) {
      const guest = await rival(t, site);
      const game = await playMoves(guest, SMALL, "reveal 4,1");
      await loseDaily(guest);
      const player = await site.visit(t, { hash: "/account", ...asPlayer(guest) });
      await player.page.getByLabel("Bring my guest games and progress along").setChecked(bring);
      await submit(player, "Sign in", "collector", PASSWORD);
      const news = bring ? /collector\. 1 game came along\. 1 stayed behind/ : /signed in as collector\.$/;
      await eventually(() => player.text(".notice"), news);
      if (bring) brought.push(game);
      assert.deepEqual((await history()).map(({ game }) => game).sort(), [attempt, ...brought].sort());
    }
  });

  test("the export lists today's daily game without its mines, and says so", async (t) => {
    const me = await rival(t, site);
    const game = await loseDaily(me);
    const player = await site.visit(t, { hash: "/account", ...asPlayer(me) });
    const { bytes } = await player.saves(player.button("Export my data"));
    assert.deepEqual(
      JSON.parse(bytes).held_back.map(({ game, status }) => [game, status]),
      [[game, "lost"]],
    );
    assert.doesNotMatch(`${bytes}`, /layout|moves/);
    await says(player, "held back until the day ends");
  });
});
