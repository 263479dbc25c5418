import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { startNode } from "../client/support/peers.mjs";
import { Client } from "./support/client.mjs";
import { ROOT } from "./support/paths.mjs";
import { SCHEMA } from "./support/schema.mjs";
import { Server } from "./support/server.mjs";

test("the tests' client fails on a message that strays from the schema", async (t) => {
  const server = await Server.during(t);
  for (const [from, to, fault] of [
    ['"account":', '"colour":1,"account":', /\/player must NOT have additional properties.*colour/],
    ['"account":false', '"account":0', /\/player\/account must be boolean/],
    ['"account":false,', "", /must have required property 'account'/],
    ['"welcome"', '"greeting"', /no message of type greeting/],
  ]) {
    const node = await startNode(t, server, { rewrite: (frame) => frame.replace(from, to) });
    await assert.rejects((await Client.open(node.url)).hello(), fault);
  }
});

test("the tests' HTTP client fails on a body that strays from the schema", async (t) => {
  const { body } = await (await Server.during(t)).get("/api/races");
  const listener = createServer((_, response) => {
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ ...body, colour: 1 }));
  }).listen(0, "127.0.0.1");
  await once(listener, "listening");
  t.after(() => listener.close());
  const get = (path) => Server.prototype.get.call({ url: `http://127.0.0.1:${listener.address().port}` }, path);
  await assert.rejects(get("/api/races"), /RacesBody.*colour/);
  await assert.rejects(get("/api/leaderboard"), /LeaderboardBody.*entries/);
});

test("the published schema takes a later release's fields, and still tells a bot what is wrong", async (t) => {
  const Ajv = createRequire(join(ROOT, "web/"))("ajv/dist/2020");
  const fits = new Ajv({ strictTuples: false }).compile(SCHEMA);
  const player = await (await Server.during(t)).player();
  const game = await player.ask("new_game", { seed: "schema" });
  assert.ok(fits({ ...game, colour: 1, start: { ...game.start, z: 0 } }));
  assert.ok(!fits({ ...game, rows: 9 }));
  assert.ok(fits({ op: "reveal", x: 1, y: 2, id: 7 }));
  assert.ok(fits({ op: "new_game", level: "expert", seed: 5 }));
  assert.ok(!fits({ op: "reveal", x: 1 }));
  assert.ok(!fits({ op: "race_create", max_players: 101 }));
});
