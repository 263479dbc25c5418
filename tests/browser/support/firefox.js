import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { WebSocket } from "../../e2e/support/client.mjs";
import { temporaryFolder } from "../../e2e/support/paths.mjs";

/** The system's own Firefox, which Playwright cannot drive. WebDriver BiDi is JSON on a WebSocket, and does. */
export class Firefox {
  faults = [];
  #replies = new Map();
  #nextId = 1;

  /** A tab at `url` for the length of the test `t`, which fails if the page throws. */
  static async visit(t, url) {
    const profile = temporaryFolder();
    // With no names to look up, it reaches nothing but the test's own server.
    writeFileSync(join(profile, "user.js"), 'user_pref("network.dns.disabled", true);\n');
    const flags = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"];
    const env = { ...process.env, HOME: profile, LANG: "C" };
    const child = spawn(process.env.MINEWIRE_FIREFOX ?? "firefox", flags, { env, stdio: ["ignore", "ignore", "pipe"] });
    await once(child, "spawn");
    const [firefox, ended] = [new Firefox(), once(child, "exit")];
    t.after(async () => {
      child.kill();
      await ended;
      assert.deepEqual(firefox.faults, []);
    });
    let log = "";
    const listening = new Promise((resolve) =>
      child.stderr.on("data", (chunk) => {
        log += chunk;
        const address = log.match(/(ws:\/\/\S+)\n/)?.[1];
        if (address) resolve(address);
      }),
    );
    const address = await Promise.race([listening, ended.then(() => undefined)]);
    assert.ok(address, `Firefox did not start: ${log}`);
    await firefox.#attach(address);
    await firefox.goto(url);
    return firefox;
  }

  async #attach(address) {
    this.socket = new WebSocket(`${address}/session`);
    await once(this.socket, "open");
    this.socket.on("error", () => this.socket.terminate());
    this.socket.on("message", (data) => {
      const { id, params, ...reply } = JSON.parse(data);
      // It also logs every socket that fails as an error of the page's.
      if (params?.type === "javascript" && params.level === "error" && !params.text.includes("ws://"))
        this.faults.push(params.text);
      this.#replies.get(id)?.(reply);
    });
    await this.#ask("session.new", { capabilities: {} });
    await this.#ask("session.subscribe", { events: ["log.entryAdded"] });
    this.context = (await this.#ask("browsingContext.getTree", {})).contexts[0].context;
  }

  async #ask(method, params) {
    const id = this.#nextId++;
    this.socket.send(JSON.stringify({ id, method, params }));
    const reply = await new Promise((resolve) => this.#replies.set(id, resolve));
    assert.equal(reply.type, "success", `${method}: ${reply.message}`);
    return reply.result;
  }

  goto = (url) => this.#ask("browsingContext.navigate", { context: this.context, url, wait: "complete" });

  /** What `read` returns in the page, by way of JSON. */
  async evaluate(read, ...values) {
    const expression = `JSON.stringify((${read})(...${JSON.stringify(values)}) ?? null)`;
    const target = { context: this.context };
    const { result, exceptionDetails } = await this.#ask("script.evaluate", {
      expression,
      target,
      awaitPromise: false,
    });
    assert.ok(result, exceptionDetails?.text);
    return JSON.parse(result.value);
  }

  text = (selector) => this.evaluate((selector) => document.querySelector(selector)?.textContent ?? "", selector);

  /** A real press on a cell: button 0 is the left, and 2 the right. */
  async click(column, row, button = 0) {
    const { left, top, size } = await this.evaluate(() => {
      const grid = document.querySelector("[role=grid]");
      const { left, top, width } = grid.firstElementChild.getBoundingClientRect();
      return { left, top, size: width / grid.ariaColCount };
    });
    const [x, y] = [left + (column + 0.5) * size, top + (row + 0.5) * size].map(Math.round);
    const steps = [
      { type: "pointerMove", x, y },
      { type: "pointerDown", button },
      { type: "pointerUp", button },
    ];
    const actions = [{ type: "pointer", id: "mouse", actions: steps }];
    await this.#ask("input.performActions", { context: this.context, actions });
  }
}
