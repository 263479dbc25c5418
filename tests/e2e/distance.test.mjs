import assert from "node:assert/strict";
import { test } from "node:test";
import { Client } from "./support/client.mjs";
import { startProxy } from "./support/proxy.mjs";
import { Server, until } from "./support/server.mjs";

async function farAway(t, server, options) {
  const proxy = await startProxy(t, server.url, options);
  return [await (await Client.open(proxy.url.slice(0, -1))).hello(), proxy];
}

test("a racer's round trip is measured by pings, and shown to the room", async (t) => {
  const server = await Server.during(t);
  const [near, [far]] = [await server.player(), await farAway(t, server, { roundTripMs: 80 })];
  const { race } = await near.ask("race_create");
  await far.ask("race_join", { race });
  const { players } = await near.event("race", ({ players }) => players[1]?.rtt_ms > 0);
  assert.ok(players[1].rtt_ms >= 78, `${players[1].rtt_ms} ms`);
});

test("in co-op, a chord goes off on a friend's flag only once that has reached its player", async (t) => {
  const server = await Server.during(t);
  const [host, [far, proxy]] = [await server.player(), await farAway(t, server)];
  const { race } = await host.ask("race_create", { mode: "coop", level: "intermediate", seed: "chord" });
  await far.ask("race_join", { race });
  await host.ask("race_start");
  const { rows } = await far.event("game");
  const cells = rows.flatMap((row, y) => [...row].map((symbol, x) => ({ x, y, symbol })));
  const coveredAround = (at) =>
    cells.filter(({ x, y, symbol }) => symbol === "." && Math.abs(x - at.x) <= 1 && Math.abs(y - at.y) <= 1);
  const { x, y } = cells.find((cell) => cell.symbol === "1" && coveredAround(cell).length > 1);

  proxy.hold();
  const early = far.ask("chord", { x, y });
  const { elapsed_ms: flaggedAt } = await host.ask("flag", coveredAround({ x, y })[0]);
  await until(async () => (await host.ask("timer")).elapsed_ms > flaggedAt + 400);
  proxy.mend();
  assert.deepEqual((await early).changes, []);
  await until(async () => (await far.ask("chord", { x, y })).changes.length > 0);
});
