import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { Server } from "../../e2e/support/server.mjs";
import { Player } from "./player.js";

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const path = process.env.MINEWIRE_CHROMIUM ?? found;
  assert.ok(path, "no Chromium on PATH; install it, or set MINEWIRE_CHROMIUM");
  return path;
}

/** The real server and a Chromium, for one file's tests: `before(site.start)` and `after(site.stop)`. */
export class Site {
  start = async () => {
    this.server = await Server.start();
    this.dataDir = this.server.dataDir;
    this.url = `${this.server.url}/`;
    this.browser = await chromium.launch({ executablePath: findChromium() });
  };

  stop = async () => {
    await this.browser?.close();
    await this.server?.stop();
  };

  /**
   * Opens the page as a new player, for the length of the test `t`, which fails if the page throws or breaks its
   * Content-Security-Policy. `hash` is the address after `#`; other options are Playwright's for a context.
   */
  async visit(t, { hash = "/", url = this.url, settings, prepare, ...options } = {}) {
    const context = await this.browser.newContext({ ...DESKTOP, locale: "en-GB", ...options });
    context.setDefaultTimeout(20000);
    const player = new Player(await context.newPage());
    t.after(async () => {
      await context.close();
      assert.deepEqual(player.faults, []);
    });
    if (settings) {
      const stored = [`minewire:${new URL(url).pathname}:settings`, JSON.stringify(settings)];
      await context.addInitScript(
        ([key, value]) => localStorage.getItem(key) ?? localStorage.setItem(key, value),
        stored,
      );
    }
    await prepare?.(player.page);
    await player.page.goto(`${url}#${hash}`);
    return player;
  }

  /** Opens a solo game, on `layout` if one is given, and waits until it can be played. */
  async play(t, { layout, ...options } = {}) {
    const spelt = layout?.join("-").replaceAll("*", "x").replaceAll(".", "o");
    const player = await this.visit(t, { ...(layout && { hash: `/?layout=${spelt}` }), ...options });
    await player.page.getByRole("grid").waitFor();
    return player;
  }
}
