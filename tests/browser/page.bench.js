// The page's figures: the size of the first load, and how long the board takes to paint.
import { after, before, describe, test } from "node:test";
import { LATTICE } from "./support/boards.js";
import { Site } from "./support/harness.js";
import { eventually } from "./support/player.js";

const site = new Site();

/** Records, for each update, the time from its arrival until the canvas holds its pixels. */
function timeUpdates() {
  window.paints = [];
  window.WebSocket = class extends WebSocket {
    set onmessage(listener) {
      super.onmessage = (event) => {
        const arrived = performance.now();
        listener(event);
        if (!event.data.includes('"update"')) return;
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => {
          // Reading the canvas makes the browser carry out the drawing that it has put off.
          createImageBitmap(document.querySelector("canvas")).then(() => paints.push(performance.now() - arrived));
        };
        port2.postMessage(0);
      };
    }
  };
}

/** Records, for each click, the time from the release of the button until the canvas holds the server's answer. */
function timeClicks() {
  window.clicks = [];
  window.paints.push = () => clicks.push(performance.now() - window.releasedAt);
  addEventListener("pointerup", ({ timeStamp }) => Object.assign(window, { releasedAt: timeStamp }), true);
}

function summary(times) {
  const at = (share) => times.sort((a, b) => a - b)[Math.ceil(share * times.length) - 1].toFixed(1);
  return `median ${at(0.5)} ms, p95 ${at(0.95)} ms, worst ${at(1)} ms, of ${times.length}`;
}

const prepare = (page) => page.addInitScript(timeUpdates);
const paints = (player) => player.page.evaluate(() => window.paints);

describe("the page's figures", () => {
  before(site.start);
  after(site.stop);

  test("first load", async (t) => {
    const player = await site.play(t);
    const bytes = await player.page.evaluate(() =>
      performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0),
    );
    console.log(`first load: ${(bytes / 1024).toFixed(1)} KiB compressed`);
  });

  test("Expert updates", async (t) => {
    const player = await site.play(t, { layout: LATTICE, prepare });
    for (let i = 0; i < 120; i++) {
      await player.click(i % 30, 2 * Math.floor(i / 30));
      await eventually(async () => (await paints(player)).length, i + 1);
    }
    console.log(`Expert update, arrival to pixels: ${summary(await paints(player))}`);
  });

  test("click to paint, with and without recording the pointer", async (t) => {
    const timed = async (page) => {
      await prepare(page);
      await page.addInitScript(timeClicks);
    };
    const players = [];
    for (const recordPointer of [true, false]) {
      players.push(await site.play(t, { layout: LATTICE, prepare: timed, settings: { recordPointer } }));
    }
    const clicks = (player) => player.page.evaluate(() => window.clicks);
    // In turns, so that the machine's drift falls on both alike.
    for (let i = 0; i < 120; i++) {
      for (const player of i % 2 ? players : [...players].reverse()) {
        const at = (await player.centres())(i % 30, 2 * Math.floor(i / 30));
        await player.page.mouse.move(...at, { steps: 3 });
        await player.buttons("lc lr");
        await eventually(async () => (await clicks(player)).length, i + 1);
      }
    }
    for (const player of players) {
      const traces = player.sent.filter(({ op }) => op === "trace").length;
      console.log(`click to pixels, with ${traces} traces sent: ${summary(await clicks(player))}`);
    }
  });

  test("255 by 255", async (t) => {
    const player = await site.play(t, { hash: "/?width=255&height=255&mines=1", prepare });
    for (let i = 0; i < 10; i++) {
      await player.keys("F2");
      await eventually(() => player.received.filter(({ type }) => type === "game").length, i + 2);
      await player.click(5, 5);
      await eventually(async () => (await paints(player)).length, i + 1);
    }
    console.log(`255x255 flood, arrival to pixels: ${summary(await paints(player))}`);

    const frames = await player.page.getByRole("grid").evaluate(async (grid) => {
      const times = [];
      for (let i = 0; i <= 240; i++) {
        grid.scrollBy(13, 11);
        times.push(await new Promise(requestAnimationFrame));
      }
      return times.slice(1).map((time, i) => time - times[i]);
    });
    console.log(`255x255 pan, time between frames: ${summary(frames)}`);
  });
});
