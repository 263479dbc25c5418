import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { createRequire } from "node:module";
import { join } from "node:path";
import { ROOT } from "./paths.mjs";
import { checkMessage } from "./schema.mjs";

export const WebSocket = createRequire(join(ROOT, "web/"))("ws");

/**
 * A protocol client that keeps its own copy of the board, and every frame that it has received. A message that
 * strays from the schema fails the test.
 */
export class Client {
  frames = [];
  rows = [];
  #unclaimed = [];
  #arrivals = new EventEmitter().setMaxListeners(0);
  #replies = new Map();
  #nextId = 1;

  static async open(url, options) {
    const client = new Client(new WebSocket(`${url.replace("http", "ws")}/ws`, options));
    await once(client.socket, "open");
    return client;
  }

  constructor(socket) {
    this.socket = socket;
    socket.on("message", (data) => this.#receive(data.toString()));
    socket.on("error", () => socket.terminate());
    /** Resolves to the close status. */
    this.closed = new Promise((resolve) => socket.on("close", resolve));
    this.closed.then(() => {
      for (const { reject } of this.#replies.values()) reject(new Error("the connection closed"));
      this.#arrivals.emit("change");
    });
  }

  #receive(text) {
    const message = JSON.parse(text);
    this.frames.push(text);
    const game = message.type === "welcome" ? message.game : message;
    if (game?.rows) this.rows = [...game.rows];
    for (const [x, y, run] of message.changes ?? []) {
      this.rows[y] = this.rows[y].slice(0, x) + run + this.rows[y].slice(x + run.length);
    }
    const waiting = this.#replies.get(message.id);
    this.#replies.delete(message.id);
    try {
      checkMessage(message);
    } catch (error) {
      if (waiting) return waiting.reject(error);
      throw error;
    }
    if (waiting) return waiting.resolve(message);
    this.#unclaimed.push(message);
    this.#arrivals.emit("change");
  }

  /** The reply, which may be an error. */
  send(op, fields = {}) {
    const id = this.#nextId++;
    return new Promise((resolve, reject) => {
      this.#replies.set(id, { resolve, reject });
      this.socket.send(JSON.stringify({ op, id, ...fields }), (error) => error && reject(error));
    });
  }

  /** The reply, which must not be an error. */
  async ask(op, fields) {
    const reply = await this.send(op, fields);
    assert.notEqual(reply.type, "error", `${op}: ${reply.message}`);
    return reply;
  }

  /** The reply to a frame that is sent exactly as given. */
  sendRaw(text) {
    this.socket.send(text);
    return this.event();
  }

  /** Takes the first unclaimed message of this type that passes `wanted`, waiting if there is none yet. */
  async event(type, wanted = () => true) {
    for (;;) {
      const index = this.#unclaimed.findIndex((message) => (!type || message.type === type) && wanted(message));
      if (index >= 0) return this.#unclaimed.splice(index, 1)[0];
      assert.notEqual(this.socket.readyState, WebSocket.CLOSED, `closed while waiting for ${type}`);
      await once(this.#arrivals, "change");
    }
  }

  async hello(fields) {
    this.welcome = await this.ask("hello", { protocol: 1, ...fields });
    this.id = this.welcome.player.id;
    this.token = this.welcome.token;
    return this;
  }

  /** Plays on to the end, asking another player's `analyze` for safe cells. Gives the last update. */
  async playOut(adviser, mines) {
    for (;;) {
      const { probabilities, best } = await adviser.ask("analyze", { mines, rows: this.rows, best: true });
      const width = this.rows[0].length;
      const safe = probabilities.flatMap((p, i) => (p === 0 ? [{ x: i % width, y: Math.floor(i / width) }] : []));
      for (const cell of safe.length > 0 ? safe : [best]) {
        if (this.rows[cell.y][cell.x] !== ".") continue;
        const update = await this.ask("reveal", cell);
        if (update.result) return update;
      }
    }
  }
}
