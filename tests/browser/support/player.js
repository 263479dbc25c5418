import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

/** Waits until `read` gives `expected`, which is a value or a pattern, and fails with what it gave last. */
export async function eventually(read, expected) {
  const fits = (value) => (expected instanceof RegExp ? expected.test(value) : isDeepStrictEqual(value, expected));
  const deadline = Date.now() + 20000;
  let value = await read();
  while (!fits(value) && Date.now() < deadline) {
    await sleep(15);
    value = await read();
  }
  if (expected instanceof RegExp) assert.match(value, expected);
  else assert.deepEqual(value, expected);
}

/** A page, with what went over its WebSocket and ways to work its board. */
export class Player {
  sent = [];
  received = [];
  faults = [];

  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (line) => /Content.Security.Policy/.test(line.text()) && this.faults.push(line.text()));
    page.on("websocket", (socket) => {
      socket.on("framesent", ({ payload }) => this.sent.push(JSON.parse(payload)));
      socket.on("framereceived", ({ payload }) => this.received.push(JSON.parse(payload)));
    });
  }

  /** The moves sent so far, as in "reveal 3,4". */
  moves = () => this.sent.filter(({ x }) => x !== undefined).map(({ op, x, y }) => `${op} ${x},${y}`);
  last = (type) => this.received.findLast((message) => message.type === type);
  button = (name) => this.page.getByRole("button", { name, exact: true });
  link = (name) => this.page.getByRole("link", { name, exact: true });
  text = (selector) => this.page.locator(selector).innerText();
  minesLeft = async () =>
    Number((await this.page.locator(".digits").first().getAttribute("aria-label")).match(/-?\d+/)[0]);
  cursor = () => this.page.getByRole("gridcell").textContent();

  /** Returns a function from a cell to its centre on the screen. */
  async centres() {
    const { left, top, size } = await this.page.getByRole("grid").evaluate((grid) => {
      const { left, top, width } = grid.firstElementChild.getBoundingClientRect();
      return { left, top, size: width / grid.ariaColCount };
    });
    return (x, y) => [left + (x + 0.5) * size, top + (y + 0.5) * size];
  }

  /** Whether a cell's centre is on the screen, and under nothing else. */
  async hasInView(x, y) {
    const at = (await this.centres())(x, y);
    return this.page.evaluate(([x, y]) => document.elementFromPoint(x, y)?.tagName === "CANVAS", at);
  }

  async hover(x, y) {
    await this.page.mouse.move(...(await this.centres())(x, y));
  }

  async click(x, y, button = "left") {
    await this.page.mouse.click(...(await this.centres())(x, y), { button });
  }

  /** Presses and releases where the pointer is, as RAWVF names it: "lc rc lr rr". */
  async buttons(events) {
    for (const [letter, edge] of events.split(" ")) {
      const button = { l: "left", m: "middle", r: "right" }[letter];
      await this.page.mouse[edge === "c" ? "down" : "up"]({ button });
    }
  }

  async keys(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /** Waits until the page names the cell so, as it would to a screen reader. */
  async sees(x, y, state) {
    await this.hover(x, y);
    await eventually(this.cursor, `${state}, row ${y + 1}, column ${x + 1}`);
  }

  /** A cell's pixels on the canvas, for comparing with another's. */
  async pixels(x, y) {
    const at = (await this.centres())(x, y);
    return this.page.locator("[role=grid] canvas").evaluate((canvas, [x, y]) => {
      const { left, top } = canvas.getBoundingClientRect();
      const [px, py] = [x - left, y - top].map((offset) => offset * devicePixelRatio - 8);
      return canvas.getContext("2d").getImageData(px, py, 16, 16).data.join();
    }, at);
  }

  /** The name and bytes of the file that a click on `control` saves. */
  async saves(control) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), control.click()]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }

  /** Fails if axe-core finds a fault, or the page is wider than its window. */
  async isUsable() {
    assert.deepEqual(await this.accessibilityFaults(), []);
    assert.equal(await this.page.evaluate(() => document.documentElement.scrollWidth), this.page.viewportSize().width);
  }

  /** What axe-core finds wrong with the page as it stands. */
  async accessibilityFaults() {
    await this.page.evaluate(readFileSync("web/node_modules/axe-core/axe.min.js", "utf8"));
    const { violations } = await this.page.evaluate(() => axe.run({ resultTypes: ["violations"], preload: false }));
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`);
  }
}
