import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { LATTICE, SMALL } from "./support/boards.js";
import { PHONE, Site } from "./support/harness.js";
import { eventually } from "./support/player.js";
import { openByMouse, openRoom, scout, stillCovered } from "./support/racing.js";

const site = new Site();

async function opened(t, options) {
  const player = await site.play(t, { layout: LATTICE, ...options });
  await player.click(0, 0);
  await player.sees(0, 0, "1");
  player.sent.length = 0;
  return player;
}

/** What was asked of the server, after a flag by which all that came before it has been sent. */
async function asked(player) {
  await player.click(1, 1, "right");
  await eventually(() => player.moves().at(-1), "flag 1,1");
  return player.sent
    .map(({ op }) => op)
    .filter((op) => !["ping", "hello", "state", "trace"].includes(op))
    .slice(0, -1);
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Two taps 150 ms apart by their time stamps, however long `between` takes. */
async function doubleTap(player, [x, y], between) {
  const session = await player.page.context().newCDPSession(player.page);
  const began = Date.now() / 1000;
  async function tap(timestamp) {
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 });
  }
  await tap(began);
  await between();
  await tap(began + 0.15);
}

const question = (player) => player.page.getByRole("dialog", { name: "Give up your game?" });

describe("a slip", () => {
  before(site.start);
  after(site.stop);

  test("the tap that closes a dialog reaches neither a cell nor the face", async (t) => {
    const player = await opened(t, PHONE);
    for (const at of [(await player.centres())(0, 14), await centreOf(player.page.locator(".face-button"))]) {
      await player.button("Expert").tap();
      await question(player).waitFor();
      await doubleTap(player, at, () => question(player).waitFor({ state: "detached" }));
    }
    assert.deepEqual(await asked(player), []);
  });

  test("a double tap on Resume digs nothing", async (t) => {
    const player = await opened(t, PHONE);
    await player.button("Pause").tap();
    const resume = player.button("Resume");
    await doubleTap(player, await centreOf(resume), () => resume.waitFor({ state: "detached" }));
    assert.deepEqual(await asked(player), ["timer", "timer"]);
  });

  test("with nothing to aim them, Space and Enter only show the cursor", async (t) => {
    for (const key of ["Space", "Enter"]) {
      const player = await site.play(t, { layout: LATTICE });
      await player.hover(2, 2);
      await player.page.mouse.move(0, 0);
      await player.keys(`${key} ArrowRight ${key}`);
      await eventually(player.moves, ["reveal 3,2"]);
    }
  });

  test("flag mode outlasts a reload and a visit to Help, but not the game", async (t) => {
    const player = await opened(t, PHONE);
    await player.button("Flag").tap();
    await player.page.reload();
    await player.link("Learn").tap();
    await player.link("Play").tap();
    await player.page.touchscreen.tap(...(await player.centres())(1, 1));
    await eventually(player.moves, ["flag 1,1"]);
    await player.keys("F2");
    await eventually(() => player.button("Dig").getAttribute("aria-pressed"), "true");
  });

  test("a level's tab, the custom form and the no-guess switch ask before they end a game", async (t) => {
    const player = await opened(t);
    await player.page.getByLabel("No guessing").click();
    await player.button("Cancel").click();
    await player.button("Custom").click();
    await player.button("Start").click();
    await player.button("Cancel").click();
    await player.button("Close").click();
    await player.button("Expert").click();
    await player.button("Cancel").click();
    assert.deepEqual(await asked(player), []);
    await player.button("Beginner").click();
    await player.button("Give it up").click();
    await eventually(player.minesLeft, 10);
    await player.button("Expert").click();
    await eventually(player.minesLeft, 99);
  });

  test("a board's link asks first, in this tab or another", async (t) => {
    const player = await opened(t);
    await player.page.goto(`${site.url}#/?level=beginner`);
    await player.button("Cancel").click();
    assert.deepEqual(await asked(player), []);
    const other = await player.page.context().newPage();
    await other.goto(`${site.url}#/?level=beginner`);
    await other.getByRole("button", { name: "Give it up" }).click();
    await other.getByRole("img", { name: "Mines left: 10" }).waitFor();
  });

  test("F2 and the face restart at once, even pressed twice, and can be undone", async (t) => {
    const player = await opened(t);
    await player.keys("F2");
    await player.button("Undo").waitFor();
    await player.sees(0, 0, "covered");
    await player.keys("F2 Control+z");
    await player.sees(0, 0, "1");
    await player.page.locator(".face-button").dblclick();
    await player.button("Undo").click();
    await player.sees(0, 0, "1");
    await player.click(2, 0);
    await player.sees(2, 0, "2");
  });

  test("the first stray key asks before it unranks a game, and the answer is kept", async (t) => {
    const player = await site.play(t, { hash: "/?level=expert" });
    await player.click(15, 8);
    await eventually(() => player.last("update")?.status, "playing");
    const helpAsked = () => player.sent.filter(({ op }) => ["hint", "probabilities", "timer"].includes(op)).length;
    const dialog = player.page.getByRole("dialog");
    for (const key of ["h", "o", "p"]) {
      await player.keys(key);
      await dialog.waitFor();
      await player.keys("Escape");
      await dialog.waitFor({ state: "detached" });
    }
    const covered = player.last("update").changes.some(([x, y]) => x === 0 && y === 0) ? [29, 15] : [0, 0];
    await player.click(...covered, "middle");
    await player.button("Ignore them").click();
    await player.page.reload();
    await player.page.getByRole("grid").waitFor();
    await player.keys("h o p");
    await asked(player);
    assert.deepEqual([helpAsked(), await dialog.count(), player.last("welcome").game.rankable], [0, 0, true]);

    const willing = await site.play(t);
    await willing.keys("h");
    await willing.button("Let them act").click();
    await willing.page.locator(".help-card").waitFor();
    await willing.keys("F2");
    await eventually(() => willing.received.filter(({ type }) => type === "game").length, 2);
    await willing.keys("o");
    await eventually(() => willing.text(".help-card"), /first click is safe/);
  });

  test("letter keys work on Russian and Greek layouts", async (t) => {
    const player = await opened(t);
    const press = (key, code) => player.page.getByRole("grid").dispatchEvent("keydown", { key, code });
    await press("в", "KeyD");
    await press("σ", "KeyS");
    await press("а", "KeyF");
    await press("π", "KeyP");
    await player.button("Resume").waitFor();
    assert.deepEqual(player.moves(), ["flag 1,1"]);
  });

  test("every request names its game, and what belongs to another is neither drawn nor told", async (t) => {
    const sent = [];
    const prepare = (page) =>
      page.routeWebSocket(/ws$/, (socket) => {
        const server = socket.connectToServer();
        socket.onMessage((text) => {
          const request = JSON.parse(text);
          sent.push(request);
          if (request.x !== 5) return server.send(text);
          socket.send(
            JSON.stringify({
              type: "update",
              game: "g_old",
              changes: [[5, 0, "8"]],
              status: "playing",
              mines_left: 2,
              elapsed_ms: 1,
            }),
          );
          server.send(JSON.stringify({ ...request, game: "g_old" }));
        });
      });
    const player = await site.play(t, { layout: SMALL, prepare, settings: { peek: true } });
    await player.click(0, 0);
    await player.click(5, 0);
    await player.click(4, 1, "right");
    await player.click(3, 1);
    await player.sees(4, 0, "1");
    await player.sees(5, 0, "covered");
    assert.equal(await player.page.locator(".notice").count(), 0);
    await player.keys("x h o p");
    const aboutGame = () => sent.filter(({ op }) => !["hello", "ping", "new_game", "state"].includes(op));
    await eventually(() => new Set(aboutGame().map(({ op }) => op)).size, 7);
    assert.match(aboutGame()[0].game, /^g_/);
    assert.equal(new Set(aboutGame().map(({ game }) => game)).size, 1);
  });

  test("a game that a race set aside is offered back, and outlasts another board", async (t) => {
    const { host, hash } = await openRoom(t, site);
    const player = await opened(t);
    await player.page.goto(`${site.url}#${hash}`);
    await eventually(() => player.last("race")?.players.length, 2);
    await host.ask("race_start");
    await eventually(() => player.last("game").kind, "race");
    await host.ask("race_leave");
    await player.page.getByRole("grid").waitFor();
    await openByMouse(player, stillCovered(player, (await scout(t, site)).safe));
    await eventually(() => player.last("race").phase, "finished");
    await player.link("Play").click();
    await player.page.reload();
    await player.button("Back to your game").waitFor();
    assert.ok(player.sent.every(({ op }) => op !== "new_game"));
    await player.button("Start another game").click();
    await player.button("Expert").click();
    await eventually(player.minesLeft, 99);
    await player.button("Back to your game").click();
    await player.sees(0, 0, "1");
  });
});
