import { createHash } from "node:crypto";

const ID = /\b[pgr]_[0-9A-Za-z]{13}\b/g;
const DATE = /\b20\d\d-\d\d-\d\d\b/g;
const CLOCK_FIELDS = /^((elapsed|time|t|retry|frozen|starts_in|ends_in)_ms|ended_at|trace|version)$/;
const HEADERS = ["content-type", "content-disposition"];
const LONGEST_KEPT = 160;

const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const kindOf = (value) => `<${Array.isArray(value) ? "array" : typeof value}>`;
const digest = (text) => `<${text.length} bytes ${createHash("sha256").update(text).digest("hex").slice(0, 8)}>`;

/** What a server answers to a script. `varies` names the fields of a step that chance decides. */
export class Transcript {
  steps = [];

  constructor(server) {
    this.server = server;
  }

  #note(step, reply, varies = []) {
    this.steps.push({ step, reply, varies });
    return reply;
  }

  /** A connection whose `say`, `sayRaw` and `hear` go on record, and whose other methods do not. */
  async connect(name) {
    const client = await this.server.connect();
    return Object.assign(client, {
      say: async (op, fields, varies) => {
        const { id, ...reply } = await client.send(op, fields);
        return this.#note(`${name} ${op} ${JSON.stringify(fields ?? {})}`, reply, varies);
      },
      sayRaw: async (text) => this.#note(`${name} sends ${text}`, await client.sendRaw(text)),
      hear: async (type, wanted, varies) =>
        this.#note(`${name} hears ${type}`, await client.event(type, wanted), varies),
      hearClose: async () => this.#note(`${name} is closed`, await client.closed),
    });
  }

  async player(name, fields = { name }) {
    const client = await this.connect(name);
    const { player, token } = await client.say("hello", { protocol: 1, ...fields });
    return Object.assign(client, { id: player.id, token });
  }

  /** Gives the body's bytes. */
  async call(path, { varies, ...options } = {}) {
    const response = await fetch(this.server.url + path, options);
    const bytes = Buffer.from(await response.arrayBuffer());
    const [type, disposition] = HEADERS.map((name) => response.headers.get(name) ?? undefined);
    const json = type === "application/json" && bytes.length > 0;
    const reply = json ? { body: JSON.parse(bytes) } : { type, disposition, body: bytes.toString("latin1") };
    this.#note(`${options.method ?? "GET"} ${path}`, { http: response.status, ...reply }, varies);
    return bytes;
  }
}

/** Steps as `[step, reply]`, the same on every run: ids are numbered, times masked and long values hashed. */
export function normalise(steps) {
  const names = new Map();
  const nameOf = (kind, text) => names.get(text) ?? names.set(text, `<${kind}${names.size}>`).get(text);
  const plainText = (text) =>
    text
      .replace(ID, (id) => nameOf(id[0], id))
      .replace(/\w{6,}/g, (word) => names.get(word) ?? names.get(word.toUpperCase())?.toUpperCase() ?? word)
      .replace(DATE, "<date>")
      .replace(/\d+ ms\b/, "<number> ms");
  const shorten = (value, text) => (text.length > LONGEST_KEPT ? digest(text) : value);

  function plain(value, key, varies) {
    if (value === undefined) return value;
    if (CLOCK_FIELDS.test(key) || varies.includes(key)) return kindOf(value);
    if (typeof value === "number") return Number(value.toFixed(5));
    if (typeof value === "string") return /^(token|race)$/.test(key) ? nameOf(key, value) : plainText(value);
    if (Array.isArray(value)) {
      const items = value.map((item) => plain(item, "", varies));
      return value.some(isRecord) ? items : shorten(items, JSON.stringify(items));
    }
    if (!isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, plain(item, name, varies)]));
  }
  return steps.map(({ step, reply, varies }) => [plainText(step).slice(0, LONGEST_KEPT), plain(reply, "", varies)]);
}
