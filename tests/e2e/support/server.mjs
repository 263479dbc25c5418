import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { Client } from "./client.mjs";
import { SERVER, temporaryFolder } from "./paths.mjs";
import { checkBody } from "./schema.mjs";

const running = new Set();
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
});

/** The real server, on a loopback port. */
export class Server {
  log = "";

  /**
   * `wrapper` is a command to run the server under, such as prlimit. Scripts play like scripts, so the judge is off
   * unless a test asks for it.
   */
  static async start({ dataDir = temporaryFolder(), port = 0, limits, judge, flags = [], wrapper = [], env } = {}) {
    const own = ["--port", `${port}`, "--data-dir", dataDir, ...(limits ? [] : ["--no-rate-limits"])];
    const [program, ...rest] = [...wrapper, SERVER, ...own, ...flags];
    const variables = { ...process.env, ...(judge ? {} : { MINEWIRE_NO_JUDGE: "1" }), ...env };
    const server = new Server(spawn(program, rest, { cwd: dataDir, env: variables }), dataDir);
    const [line] = await Promise.race([once(server.child.stdout, "data"), server.ended.then(() => [""])]);
    server.url = `${line}`.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0];
    assert.ok(server.url, `the server did not start: ${server.log}`);
    server.port = Number(new URL(server.url).port);
    return server;
  }

  /** A server that stops with the test `t`. */
  static async during(t, options) {
    const server = await Server.start(options);
    t.after(() => server.stop());
    return server;
  }

  constructor(child, dataDir) {
    this.child = child;
    this.dataDir = dataDir;
    running.add(child);
    child.stderr.on("data", (chunk) => {
      this.log += chunk;
    });
    this.ended = once(child, "close").finally(() => running.delete(child));
  }

  /** Fails unless the server ends cleanly, which also catches whatever a sanitizer found. */
  async stop() {
    this.child.kill("SIGTERM");
    const [status] = await this.ended;
    if (!this.crashed) assert.equal(status, 0, this.log);
  }

  async crash() {
    this.crashed = true;
    this.child.kill("SIGKILL");
    await this.ended;
  }

  connect(options) {
    return Client.open(this.url, options);
  }

  /** A client that has said hello. */
  async player(hello) {
    return (await this.connect()).hello(hello);
  }

  /** The status and the parsed body, which must fit the schema. */
  async get(path, options) {
    const response = await fetch(this.url + path, options);
    const json = response.headers.get("content-type") === "application/json";
    const body = await (json ? response.json() : response.text());
    if (json) checkBody(response.url, response.status, body);
    return { status: response.status, headers: response.headers, body };
  }

  async metric(name) {
    const { body } = await this.get("/metrics");
    return Number(
      body
        .split("\n")
        .find((line) => line.startsWith(`minewire_${name} `))
        .split(" ")[1],
    );
  }
}

/** Runs the server's program to its end. */
export function runServer(args, env) {
  return spawnSync(SERVER, args, { encoding: "utf8", timeout: 60000, env: { ...process.env, ...env } });
}

/** Waits for something that sends no signal of its own, and gives what `check` returned. */
export async function until(check, what = `${check}`) {
  for (const deadline = Date.now() + 60000; Date.now() < deadline; await delay(20)) {
    const value = await check();
    if (value) return value;
  }
  assert.fail(`gave up waiting for ${what}`);
}

export function assertRefused(reply, code, pattern = /./) {
  assert.equal(reply.code, code, JSON.stringify(reply));
  assert.match(reply.message, pattern);
}
