import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "../../e2e/support/paths.mjs";
import { until } from "../../e2e/support/server.mjs";
import { CLIENT, newUser } from "./program.mjs";

// A shell that outlives the client, to tell how it ended and what it left behind.
const SHELL = `trap : INT; stty -g >before; sh -c 'echo $$ >pid; exec "$@"' - "$@"; status=$?
stty -g >after; echo "ended with $status"; read -r _`;

const BUTTONS = { left: 0, middle: 1, right: 2 };

/** The client on a pseudo-terminal, in a tmux server of its own. */
export class Terminal {
  folder = temporaryFolder();

  constructor(t, args, user = newUser()) {
    const variables = Object.entries({ TERM: "tmux-256color", ...user }).map((pair) => pair.join("="));
    const command = ["env", "-i", ...variables, "sh", "-c", SHELL, "-", CLIENT, ...args];
    this.tmux("new-session", "-d", "-x", "80", "-y", "24", "-c", this.folder, ...command);
    t.after(() => this.tmux("kill-server"));
  }

  tmux(...args) {
    const own = ["-u", "-f", "/dev/null", "-S", join(this.folder, "socket")];
    return execFileSync("tmux", [...own, ...args], { encoding: "utf8", env: { ...process.env, LC_ALL: "C.UTF-8" } });
  }

  #file(name) {
    return readFileSync(join(this.folder, name), "utf8");
  }

  get text() {
    return this.tmux("capture-pane", "-p");
  }

  /** The screen with its colours and attributes, as escape sequences. */
  get styled() {
    return this.tmux("capture-pane", "-p", "-e");
  }

  /** The cells inside the frame, in the protocol's symbols. */
  get rows() {
    const symbols = { " ": "0", "·": ".", "⚑": "F" };
    const rows = [...this.text.matchAll(/^ *[│|<]((?:..)+?)[│|>]/gm)];
    return rows.map(([, row]) => row.replace(/(.)./g, (_, face) => symbols[face] ?? face));
  }

  keys(...keys) {
    this.tmux("send-keys", ...keys);
  }

  type(text) {
    this.keys("-l", "--", text);
  }

  /** All clicks arrive in one burst, as they do from a fast hand over a slow link. */
  click(button, ...cells) {
    const lines = this.text.split("\n");
    const top = lines.findIndex((line) => line.includes("┌"));
    const left = lines[top].indexOf("┌");
    const sgr = this.tmux("display", "-p", "#{mouse_sgr_flag}").trim() === "1";
    const bytes = cells.flatMap(({ x, y }) => {
      const [code, column, row] = [BUTTONS[button], left + 2 + 2 * x, top + 2 + y];
      if (sgr) return [...Buffer.from(`\x1b[<${code};${column};${row}M\x1b[<${code};${column};${row}m`)];
      return [code, 3].flatMap((event) => [...Buffer.from("\x1b[M"), 32 + event, 32 + column, 32 + row]);
    });
    this.keys("-H", ...bytes.map((byte) => byte.toString(16)));
  }

  resize(columns, rows) {
    this.tmux("resize-window", "-x", `${columns}`, "-y", `${rows}`);
  }

  signal(name) {
    process.kill(Number(this.#file("pid")), name);
  }

  async until(check) {
    try {
      return await until(check);
    } catch (error) {
      throw new Error(`${error.message}\n${this.text}`);
    }
  }

  shows(pattern) {
    return this.until(() => this.text.match(pattern));
  }

  showsRows(rows) {
    return this.until(() => `${this.rows}` === `${rows}`);
  }

  /** Presses the keys, and waits for what they should bring. */
  press(keys, pattern) {
    this.keys(...keys.split(" "));
    return this.shows(pattern);
  }

  /** Checks the exit status, and that the terminal is as it was. */
  async ends(expected) {
    const [, status] = await this.shows(/ended with (\d+)/);
    assert.equal(Number(status), expected, this.text);
    assert.equal(this.#file("after"), this.#file("before"));
    const modes = "#{alternate_on} #{mouse_any_flag} #{keypad_cursor_flag} #{cursor_flag}";
    assert.equal(this.tmux("display", "-p", modes).trim(), "0 0 0 1");
  }

  quit() {
    this.keys("q");
    return this.ends(0);
  }
}
