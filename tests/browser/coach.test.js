import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PathSampler } from "../../web/src/shared/input/pointerPath";
import { sql } from "../e2e/support/database.mjs";
import { REFERENCE, referenceLines, WITH_REFERENCE } from "../e2e/support/paths.mjs";
import { PHONE, Site } from "./support/harness.js";
import { eventually } from "./support/player.js";
import { playMoves, rival } from "./support/rivals.js";

const site = new Site();
const ROW = [".*.*.*."];

/** An opening, three seconds over the 1-2-1 that it shows, a click that does nothing, and a flag that is never used. */
const SLOW_GAME = [
  "Width: 5\nHeight: 3\nBoard:\n0*0*0\n00000\n00000",
  "0.000 lc (8 40)\n0.000 lr (8 40)\n1.000 mv (30 20)\n3.000 lc (40 8)\n3.000 lr (40 8)\n3.100 lc (40 8)\n3.100 lr (40 8)",
  "3.200 rc (24 8)\n3.200 rr (24 8)\n3.400 lc (8 8)\n3.400 lr (8 8)\n3.600 lc (72 8)\n3.600 lr (72 8)\n",
].join("\n");

describe("the pointer and the coach", () => {
  before(site.start);
  after(site.stop);

  test("the page records the pointer, and the replay shows it at each press", async (t) => {
    const player = await site.play(t, { layout: ROW });
    for (const x of [0, 2, 4, 6]) {
      // The page knows the server's clock to within a round trip, and drops what falls past the game's end.
      await eventually(() => player.text(".link"), /\d+ ms/);
      await sleep(Number((await player.text(".link")).match(/\d+/)[0]));
      await player.click(x, 0);
      await player.sees(x, 0, x % 6 ? "2" : "1");
    }
    // A slow game has sent a part of its path already.
    await eventually(() => player.last("traced")?.id, player.sent.findLast(({ op }) => op === "trace").id);
    assert.equal(player.last("traced").game, player.last("update").game);
    const { pointer, result } = (await site.server.get(`/api/games/${player.last("update").game}?pointer=true`)).body;
    assert.deepEqual([...new Set(pointer.map(([, x, y]) => `${x >> 4},${y >> 4}`))].slice(-3), ["2,0", "4,0", "6,0"]);
    assert.ok(pointer.at(-1)[0] <= result.time_ms);

    await player.link("Review").click();
    await player.button("Pointer trail").click();
    await player.keys("End");
    await eventually(() => player.page.locator(".overlay .pointer").getAttribute("transform"), /\(10[34] [78]\)/);
    assert.ok((await player.page.locator(".overlay .press.reveal").count()) > 0);
    assert.match(await player.page.locator(".overlay .trail").getAttribute("points"), / 7[12],[78] /);
  });

  test("with the setting off, nothing is sent", async (t) => {
    const player = await site.play(t, { layout: ROW });
    await player.button("Settings").click();
    await player.page.getByLabel("Record the pointer").uncheck();
    await player.keys("Escape");
    for (const x of [0, 1]) await player.click(x, 0);
    await player.link("Review").click();
    await player.button("Best plan").waitFor();
    assert.equal(await player.button("Pointer trail").count(), 0);
    assert.deepEqual(
      player.sent.filter(({ op }) => op === "trace"),
      [],
    );

    // The plan is longer than this game, and plays on to its end.
    await player.button("Best plan").click();
    await player.keys("End");
    await eventually(() => player.text(".best-plan"), "Best plan 4 / 4");
    assert.equal(await player.text(".move-count"), "Move 2 / 2");
  });

  test("the coach leads from a file's costs to their positions, on a phone", async (t) => {
    const player = await site.visit(t, { hash: "/open", ...PHONE });
    const file = { name: "slow.rawvf", mimeType: "text/plain", buffer: Buffer.from(SLOW_GAME) };
    await player.page.locator("input[type=file]").setInputFiles(file);
    await eventually(
      () => player.text(".costs"),
      /^The pause at 0\.0 s took 2\.8 s longer .* A 1-2-1 pattern was there\.\s+1 click .* 0\.1 s\.\s+1 flag .* 0\.1 s\.$/,
    );
    await player.page.getByRole("button", { name: "Hesitation 1" }).click();
    await eventually(() => player.text(".remarks"), /pause of 3\.00 s\. The 1-2-1 pattern\. .* row 1, column 3/);
    assert.ok((await player.page.locator("canvas").boundingBox()).y >= 0, "the board has come into view");
    await player.button("Spare clicks").click();
    assert.equal(await player.page.locator(".overlay .wasted").count(), 2);
    await player.page.getByText("2 places with spare clicks").click();
    await player.page.getByRole("button", { name: "Unused flag" }).click();
    await eventually(() => player.text(".remarks"), "No chord used this flag.");
    await player.button("Best plan").click();
    await player.page.getByText("All figures").click();
    assert.match(await player.text(".all-figures"), /ZiNi\s+4\s+An estimate/);
    await player.isUsable();
  });

  test("a profile has the player's reading times, each with its drill", async (t) => {
    const client = await rival(t, site);
    const { mines } = await client.ask("new_game", { level: "intermediate", no_guess: true });
    await client.ask("reveal", { x: 8, y: 8 });
    await client.playOut(await rival(t, site), mines);
    const player = await site.visit(t, { hash: `/player/${client.welcome.player.id}`, ...PHONE });
    await eventually(() => player.text(".reading-times"), /the last game without help.*One number\s+\d+\s+\d\.\d\d s/s);
    assert.equal(await player.link("One number").getAttribute("href"), "#/learn/puzzles?theme=single");
    await player.isUsable();
  });

  test("a real Expert game's pointer, as the page samples it, takes about 6 KiB", WITH_REFERENCE, async (t) => {
    const client = await rival(t, site);
    const sizes = [];
    for (const real of referenceLines("games.jsonl")) {
      if (!real.id.startsWith("expert") || real.result !== "won") continue;
      const body = readFileSync(join(REFERENCE, real.file));
      const { pointer } = (await site.server.get("/api/import?pointer=true", { method: "POST", body })).body;
      // A click is a press and a release, which a file has as further points.
      const clicks = new Set(real.moves.map(({ t_ms }) => t_ms));
      const sampler = new PathSampler();
      for (const [ms, x, y] of pointer) {
        if (clicks.has(ms)) sampler.add(ms, x / 16, y / 16);
        if (clicks.delete(ms) || sampler.isDue(ms)) sampler.add(ms, x / 16, y / 16);
      }
      const game = await playMoves(client, ["*.."], "reveal 2,0");
      await client.ask("trace", { game, points: sampler.take(0) });
      await site.server.get(`/api/games/${game}?pointer=true`);
      sizes.push(Number(sql(site.dataDir, `SELECT SUM(length(points)) FROM pointers WHERE game = '${game}'`)));
      t.diagnostic(`${real.id}, ${real.time_ms} ms: ${sizes.at(-1)} bytes`);
    }
    assert.equal(sizes.length, 10);
    assert.ok(
      sizes.every((bytes) => bytes > 1024 && bytes < 6.5 * 1024),
      `${sizes}`,
    );
  });
});
