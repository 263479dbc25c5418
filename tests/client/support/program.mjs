import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SERVER, temporaryFolder } from "../../e2e/support/paths.mjs";
import { until } from "../../e2e/support/server.mjs";

export const CLIENT = join(dirname(SERVER), "minewire");

/** The environment of a user who has never played. */
export function newUser(more) {
  return { PATH: process.env.PATH, HOME: temporaryFolder(), LANG: "C.UTF-8", ...more };
}

export function tokenOf(user) {
  const folder = join(user.HOME, ".local/state/minewire");
  return readFileSync(
    join(
      folder,
      readdirSync(folder).find((name) => name.endsWith(".token")),
    ),
    "utf8",
  ).trim();
}

/** The client in line mode, with its input left open. */
export class Program {
  out = "";
  err = "";

  constructor(t, args, user = newUser()) {
    this.child = spawn(CLIENT, args, { env: user });
    this.ended = once(this.child, "close");
    t.after(() => this.child.kill("SIGKILL"));
    // It may rightly end before it has read anything.
    this.child.stdin.on("error", () => this.child.stdin.destroy());
    for (const name of ["out", "err"]) {
      this.child[`std${name}`].setEncoding("utf8").on("data", (text) => {
        this[name] += text;
      });
    }
  }

  type(line) {
    this.child.stdin.write(`${line}\n`);
  }

  says(pattern) {
    return until(() => (this.out + this.err).match(pattern), `${pattern}`);
  }

  async finish(input = "") {
    this.child.stdin.end(input);
    [this.status] = await this.ended;
    return this;
  }

  /** The rows of each board that it has printed. */
  get boards() {
    const boards = this.out.match(/(^ *\d+ \|.*\n)+/gm) ?? [];
    return boards.map((board) =>
      board
        .replace(/^.*\|| /gm, "")
        .trim()
        .split("\n"),
    );
  }
}

export const runScript = (t, args, input, user) => new Program(t, args, user).finish(input);

/** The flags for a seeded board, where its mines are, and its rows once the start is open. */
export async function knownBoard(server, settings = { level: "beginner", seed: "console" }) {
  const scout = await server.player();
  const { start, width, height } = await scout.ask("new_game", settings);
  await scout.ask("reveal", start);
  const [mines, safe] = [[], []];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (scout.rows[y][x] === ".") ((await scout.ask("peek", { x, y })).mine ? mines : safe).push({ x, y });
    }
  }
  const flags = ["--server", server.url, "--level", settings.level, "--seed", settings.seed];
  return { flags, start, mines, safe, opened: [...scout.rows], scout };
}
