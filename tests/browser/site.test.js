import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { after, before, describe, test } from "node:test";
import { SMALL } from "./support/boards.js";
import { DESKTOP, PHONE, Site } from "./support/harness.js";
import { eventually } from "./support/player.js";

const site = new Site();

describe("the site", () => {
  before(site.start);
  after(site.stop);

  test("every view has an address, Back works, and nothing comes from elsewhere", async (t) => {
    const hosts = new Set();
    const prepare = (page) => page.on("request", (request) => hosts.add(new URL(request.url()).host));
    const player = await site.play(t, { prepare });
    await player.click(0, 0, "right");
    await player.link("Learn").click();
    await player.link("How to play").click();
    await player.button("About Minewire").click();
    assert.ok((await player.text("dialog")).includes(`Version ${player.last("welcome").version}`));
    assert.equal(player.page.url(), `${site.url}#/help`);
    await player.page.goBack();
    await player.page.goBack();
    await player.sees(0, 0, "flagged");
    await player.page.goto(`${site.url}#/nowhere/%`);
    await eventually(() => player.text("h1"), "There is nothing here");
    assert.deepEqual([...hosts], [new URL(site.url).host]);
  });

  test("the first load is under 100 KiB even in gzip, which is all that plain http gets", async (t) => {
    const { page } = await site.play(t);
    const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    let bytes = 0;
    for (const url of [site.url, ...urls]) {
      const [response] = await once(get(url, { headers: { "Accept-Encoding": "gzip" } }), "response");
      for await (const chunk of response) bytes += chunk.length;
    }
    assert.ok(urls.some((url) => url.endsWith(".js")));
    assert.ok(bytes < 100 * 1024, `${bytes} bytes`);
    t.diagnostic(`${(bytes / 1024).toFixed(1)} KiB`);
  });

  test("the browser's language is used, and settings and the name outlast a reload", async (t) => {
    const player = await site.play(t, { locale: "zh-TW" });
    await player.button("靜音").click();
    await player.button("設定").click();
    await player.page.getByLabel("語言").selectOption("English");
    await player.button("Classic").click();
    await player.page.getByLabel("Your name").fill("<b>Ada</b>");
    await player.keys("Enter");
    await eventually(() => player.last("player")?.player.name, "<b>Ada</b>");

    await player.page.reload();
    assert.equal(await player.button("Mute").getAttribute("aria-pressed"), "true");
    assert.equal(await player.page.locator("html").getAttribute("data-theme"), "classic");
    await player.button("Settings").click();
    await eventually(() => player.page.getByLabel("Your name").inputValue(), "<b>Ada</b>");
  });

  test("only the language in use is sent, and a view only when it is opened", async (t) => {
    const scripts = [];
    const prepare = (page) =>
      page.on("request", (request) => scripts.push(request.url().match(/\/([^/]+)-\w+\.js$/)?.[1]));
    // A language has a catalogue for each part of the page.
    const named = () => [...new Set(scripts)].filter((name) => name && name !== "chunk");
    const player = await site.play(t, { locale: "es", prepare });
    assert.deepEqual(named(), ["main", "es"]);
    await player.link("Récords").click();
    await player.button("Hoy").waitFor();
    assert.deepEqual(named(), ["main", "es", "RecordsView"]);
  });

  test("a view or a language that cannot be fetched says so, and the game goes on", async (t) => {
    const player = await site.play(t, { layout: SMALL });
    await player.click(0, 0);
    await player.page.route("**/assets/*", (route) => route.fulfill({ status: 404 }));
    await player.button("Settings").click();
    await player.page.getByLabel("Language").selectOption("Español");
    await eventually(() => player.text(".notice"), /That language could not be loaded/);
    await player.page.getByLabel("Language").selectOption("English");
    await player.keys("Escape");
    await player.link("Learn").click();
    await eventually(() => player.text("main"), /could not be loaded/);
    await player.page.unroute("**/assets/*");
    await player.button("Reload the page").click();
    await player.link("Play").click();
    await player.sees(3, 0, "1");
  });

  test("a browser language that Intl refuses still gives dates", async (t) => {
    const posix = () => Object.defineProperty(navigator, "languages", { value: ["en-US@posix"] });
    const player = await site.visit(t, { hash: "/daily", prepare: (page) => page.addInitScript(posix) });
    await eventually(() => player.text(".daily-title p"), /^[A-Z][a-z]+ \d+, \d{4}$/);
  });

  test("the longest language fits a narrow phone", async (t) => {
    const player = await site.play(t, { ...PHONE, viewport: { width: 320, height: 568 }, locale: "es" });
    await player.isUsable();
    await player.link("Récords").click();
    await player.button("Hoy").waitFor();
    await player.isUsable();
  });

  test("moves sound and results are spoken, until the player mutes them", async (t) => {
    const listen = () => {
      window.heard = [];
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => heard.push("tone");
      speechSynthesis.speak = ({ text }) => heard.push(text);
    };
    const prepare = (page) => page.addInitScript(listen);
    const player = await site.play(t, { layout: SMALL, settings: { speech: true }, prepare });
    const heard = () => player.page.evaluate(() => [...new Set(window.heard.splice(0))]);
    await player.click(4, 1);
    await player.page.locator(".result").waitFor();
    assert.deepEqual(await heard(), ["tone", "You lost after 0.00 seconds."]);
    await player.keys("m");
    await player.button("Play this board again").click();
    await player.sees(4, 1, "covered");
    await player.click(4, 1);
    await player.page.locator(".result").waitFor();
    assert.deepEqual(await heard(), []);
  });

  test("the manifest makes an app, and its icons exist", async (t) => {
    const { page } = await site.play(t);
    const session = await page.context().newCDPSession(page);
    const { errors, data, url } = await session.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    for (const { src, type } of JSON.parse(data).icons) {
      assert.equal((await page.request.get(new URL(src, url).href)).headers()["content-type"].split(";")[0], type);
    }
  });

  for (const [theme, device] of [
    ["light", DESKTOP],
    ["dark", PHONE],
    ["classic", DESKTOP],
  ]) {
    test(`axe-core finds nothing in the ${theme} theme`, async (t) => {
      const player = await site.play(t, { ...device, layout: SMALL, settings: { theme }, reducedMotion: "reduce" });
      const check = async (selector) => {
        await player.page.locator(selector).waitFor();
        assert.deepEqual(await player.accessibilityFaults(), []);
      };
      await player.keys("Space Space Shift+H");
      await check(".help-card");
      await player.click(4, 1);
      await check(".result");
      for (const name of ["Custom", "Settings"]) {
        await player.button(name).click();
        await check("dialog");
        await player.keys("Escape");
      }
      await player.link("Learn").click();
      await player.link("How to play").click();
      await check(".manual");
    });
  }
});
