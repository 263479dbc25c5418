import assert from "node:assert/strict";
import { Client } from "../../e2e/support/client.mjs";
import { eventually } from "./player.js";

/** Small, so that a race takes seconds even for a computer opponent that plays at a human pace. */
export const BOARD = { width: 7, height: 6, mines: 7, seed: "heats" };

export const started = (player) => player.page.locator(".race-board .cabinet.playing").waitFor();
export const seated = (player) => player.page.locator(".roster .race-tag").waitFor();

/** A player who speaks the protocol, for the length of the test `t`. */
export async function connect(t, site, name) {
  const client = await Client.open(site.url.slice(0, -1));
  t.after(() => client.socket.terminate());
  return client.hello({ name });
}

/** A room on `BOARD`, with the client that hosts it. */
export async function openRoom(t, site, settings, name = "Hedy") {
  const host = await connect(t, site, name);
  const { race } = await host.ask("race_create", { ...BOARD, countdown_ms: 0, ...settings });
  return { host, code: race, hash: `/race/${race}` };
}

/** The cells of `BOARD`, learnt by letting the solver play it alone. */
export async function scout(t, site) {
  const client = await connect(t, site);
  let reply = await client.ask("new_game", { ...BOARD, no_guess: true });
  while (!reply.result) reply = await client.ask("hint", { mode: "auto" });
  const cells = reply.result.layout.flatMap((row, y) => [...row].map((symbol, x) => ({ x, y, symbol })));
  const only = (wanted) => cells.filter(({ symbol }) => symbol === wanted).map(({ x, y }) => ({ x, y }));
  return { mines: only("*"), safe: only(".") };
}

/** Those of `cells` that the race's common opening left covered. */
export function stillCovered(player, cells) {
  const { rows } = player.last("game");
  return cells.filter(({ x, y }) => rows[y][x] === ".");
}

/** Presses Tab until the control with that name has the focus. */
export async function tabTo(player, name) {
  const focused = () =>
    player.page.evaluate(() => (document.activeElement.labels?.[0] ?? document.activeElement).textContent);
  for (let presses = 0; presses < 40; presses++) {
    await player.keys("Tab");
    if ((await focused()) === name) return;
  }
  assert.fail(`Tab never reaches "${name}"`);
}

/** Walks the cursor from the start cell to each of `cells`, and opens it. */
export async function openByKeyboard(player, cells) {
  const steps = (distance, back, on) => Array(Math.abs(distance)).fill(distance < 0 ? back : on);
  let at = player.last("game").start;
  for (const cell of cells) {
    const way = [...steps(cell.x - at.x, "ArrowLeft", "ArrowRight"), ...steps(cell.y - at.y, "ArrowUp", "ArrowDown")];
    await player.keys([...way, "Space"].join(" "));
    at = cell;
  }
}

/** Opens `cells` until the board is cleared. The standings may then take its place, and must get no stray click. */
export async function openByMouse(player, cells) {
  const at = await player.centres();
  const replies = () => player.received.filter(({ type }) => type === "update");
  for (const { x, y } of cells) {
    const before = replies().length;
    await player.page.mouse.click(...at(x, y));
    await eventually(() => replies().length, before + 1);
    if (replies().at(-1).result) return;
  }
}

/** The rows of the page's current game, as the server has sent them. */
function rowsOf({ received }) {
  const dealt = received.findLastIndex(({ type, game }) => type === "game" || (type === "welcome" && game));
  const rows = (received[dealt].rows ?? received[dealt].game.rows).map((row) => [...row]);
  const updates = received.slice(dealt).filter(({ type }) => type === "update");
  for (const [x, y, run] of updates.flatMap(({ changes }) => changes)) rows[y].splice(x, run.length, ...run);
  return rows.map((row) => row.join(""));
}

/** Clears a no-guess race board whose seed is secret, asking `adviser` for safe cells. */
export async function solveByMouse(player, adviser, mines) {
  await started(player);
  const covered = () => rowsOf(player).join("").replace(/[^.F]/g, "").length;
  while (covered() > mines) {
    const { best } = await adviser.ask("analyze", { mines, rows: rowsOf(player), best: true });
    await openByMouse(player, [best]);
    if (player.last("update").result) return;
  }
}

/** Keeps all that the page announces, since each announcement takes the place of the last. */
export async function listen(player, role = "status") {
  await player.page.locator(`.notices [role=${role}]`).evaluate((status) => {
    window.heard = "";
    new MutationObserver(() => {
      window.heard += `${status.textContent}\n`;
    }).observe(status, { childList: true, subtree: true, characterData: true });
  });
  return () => player.page.evaluate(() => window.heard);
}
