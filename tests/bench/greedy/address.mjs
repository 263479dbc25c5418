import { once } from "node:events";
import { Agent, request } from "node:http";
import { WebSocket } from "../../e2e/support/client.mjs";

const REPLY_END = ',"id":0}';

/** A request that is encoded once and sent often. */
export const frame = (fields) => Buffer.from(JSON.stringify({ ...fields, id: 0 }));

/**
 * The traffic of one address, as the server's trusted proxy would pass it on. It parses as little as it can, so that
 * the machine's time goes to the server.
 */
export class Address {
  answers = 0;
  refusals = 0;
  #agent = new Agent({ keepAlive: true });

  constructor(port, address) {
    this.port = port;
    this.headers = { "x-forwarded-for": address };
  }

  #count(refused) {
    this.answers++;
    if (refused) this.refusals++;
  }

  /** A connection, or nothing if it is turned away. Its `send` gives the reply's bytes, or nothing once it has closed. */
  async connect() {
    const options = { headers: this.headers, generateMask: (mask) => mask.fill(0), skipUTF8Validation: true };
    const socket = new WebSocket(`ws://127.0.0.1:${this.port}/ws`, options);
    const waiting = [];
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      for (const resolve of waiting.splice(0)) resolve();
    });
    socket.on("message", (bytes) => {
      if (bytes.latin1Slice(bytes.length - REPLY_END.length) !== REPLY_END) return;
      this.#count(bytes.subarray(0, 16).includes('"error"'));
      waiting.shift()(bytes);
    });
    const send = (fields) =>
      new Promise((resolve) => {
        if (socket.readyState !== WebSocket.OPEN) return setTimeout(resolve, 100);
        waiting.push(resolve);
        socket.send(Buffer.isBuffer(fields) ? fields : frame(fields), { binary: false });
      });
    async function ask(fields) {
      const reply = JSON.parse(await send(fields));
      if (reply.type === "error") throw new Error(`${fields.op}: ${reply.message}`);
      return reply;
    }
    return once(socket, "open").then(
      () => ({ socket, send, ask }),
      () => this.#count(true),
    );
  }

  async guest() {
    const guest = await this.connect();
    const { token, player } = await guest.ask({ op: "hello", protocol: 1 });
    return { ...guest, token, id: player.id };
  }

  guests(count) {
    return Promise.all(Array.from({ length: count }, () => this.guest()));
  }

  /** Reads the answer to its end, and gives its status. */
  async call(path, { body, headers } = {}) {
    const options = { host: "127.0.0.1", port: this.port, path, agent: this.#agent, method: body ? "POST" : "GET" };
    const status = await new Promise((resolve) => {
      request({ ...options, headers: { ...this.headers, ...headers } }, (response) =>
        response.resume().on("close", () => resolve(response.statusCode)),
      )
        .on("error", resolve)
        .end(body);
    });
    this.#count(status !== 200);
    return status;
  }
}
