import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "./paths.mjs";

/** Starts the example bot on an invite link. Resolves to what it printed. */
export async function startExampleBot(link) {
  const env = { ...process.env, NODE_PATH: join(ROOT, "web/node_modules") };
  const args = [join(ROOT, "docs/example-bot.mjs"), link];
  return (await promisify(execFile)(process.execPath, args, { env, timeout: 120000 })).stdout;
}

/** The host waits for the bot, lets it clear the board, and then leaves, which ends the race. */
export async function loseToTheBot(host) {
  await host.event("race", ({ players }) => players[1]?.bot && players[1].ready);
  await host.ask("race_start");
  await host.event("race", ({ players }) => players[1]?.status === "finished");
  await host.ask("race_leave");
}
