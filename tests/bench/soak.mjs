// Players come, play, race and go, at a steady rate, while the server's memory is watched. Then its file is weighed.
// usage: node soak.mjs [MINUTES]
import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { temporaryFolder } from "../e2e/support/paths.mjs";
import { describeFile, residentKiB, withServer } from "./support.mjs";

const minutes = Number(process.argv[2] ?? 10);
assert.ok(Number.isInteger(minutes) && minutes >= 1 && minutes <= 120, "MINUTES must be 1 to 120");
const VISIT_INTERVAL_MS = 100;

async function autoplay(player, level) {
  await player.ask("new_game", { level });
  while (!(await player.ask("hint", { mode: "auto" })).result);
}

async function clickAbout(player, clicks) {
  for (let i = 0; i < clicks; i++) await player.send("reveal", { x: (i * 7) % 9, y: (i * 4 + 4) % 9 });
}

// Each gives the connections that it leaves open.
const VISITS = [
  async function finishGame(server) {
    const player = await server.player();
    await autoplay(player, "beginner");
    await server.get("/api/leaderboard");
    return [player];
  },
  async function abandonGameAndReturn(server) {
    const player = await server.player();
    await player.ask("new_game", { level: "expert" });
    await clickAbout(player, 1);
    const again = await server.player({ token: player.token });
    await again.ask("new_game", { level: "expert" });
    await clickAbout(again, 20);
    return [again];
  },
  async function race(server) {
    const [host, rival, spectator] = await Promise.all([server.player(), server.player(), server.player()]);
    const { race } = await host.ask("race_create", { level: "beginner", countdown_ms: 0, time_limit_ms: 2000 });
    await rival.ask("race_join", { race });
    await spectator.ask("race_join", { race, spectate: true });
    await host.ask("race_add_bot");
    await host.ask("race_start");
    await rival.event("game");
    await Promise.all([clickAbout(host, 10), clickAbout(rival, 10)]);
    rival.socket.terminate();
    await spectator.event("race", ({ phase }) => phase === "finished");
    await host.ask("race_leave");
    return [host, spectator];
  },
  async function sayNothing(server) {
    return [await server.connect()];
  },
];

async function visit(server, number) {
  const abruptly = number % 3 === 0;
  for (const { socket } of await VISITS[number % VISITS.length](server)) abruptly ? socket.terminate() : socket.close();
}

const dataDir = temporaryFolder();
await withServer({ dataDir }, async (server) => {
  const start = Date.now();
  let visits = 0;
  for (let minute = 1; minute <= minutes; minute++) {
    const begun = [];
    while (visits * VISIT_INTERVAL_MS < minute * 60_000) {
      begun.push(visit(server, visits++));
      await delay(start + visits * VISIT_INTERVAL_MS - Date.now());
    }
    console.log(
      `minute ${minute}: ${visits} visits, ${(residentKiB(server.child) / 1024).toFixed(1)} MiB,`,
      `${await server.metric("players")} players and ${await server.metric("races")} rooms in memory`,
    );
    await Promise.all(begun);
  }
});
console.log(describeFile(dataDir));
