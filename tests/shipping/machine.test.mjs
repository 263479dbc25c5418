import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { Cluster, Postgres } from "../e2e/support/cluster.mjs";
import { ROOT, temporaryFolder } from "../e2e/support/paths.mjs";
import { run } from "./support.mjs";

test("a build runs no more compilers than its memory holds", () => {
  const [meminfo, limit] = ["meminfo", "memory.max"].map((name) => join(temporaryFolder(), name));
  for (const [cores, freeGiB, allowed, jobs] of [
    [4, 1.6, undefined, 1],
    [2, 0.4, undefined, 1],
    [16, 7.5, "max", 7],
    [16, 60, 3 * 2 ** 30, 3],
    [2, 60, "max", 2],
  ]) {
    writeFileSync(meminfo, `MemTotal: 99999999 kB\nMemAvailable: ${Math.round(freeGiB * 2 ** 20)} kB\n`);
    if (allowed) writeFileSync(limit, `${allowed}\n`);
    // nproc believes this variable.
    const env = { ...process.env, OMP_NUM_THREADS: cores };
    assert.equal(run([join(ROOT, "docker/jobs"), meminfo, limit], { env }), `${jobs}`);
  }
});

test("the service's home is the one folder that its sandbox leaves it, whatever its user's is", () => {
  const unit = readFileSync(join(ROOT, "docker/package/minewire.service"), "utf8");
  assert.equal(unit.match(/^Environment=HOME=(.*)/m)[1], `/var/lib/${unit.match(/^StateDirectory=(.*)/m)[1]}`);
});

test("the cluster's Caddy gives no empty page under another name", async (t) => {
  const postgres = new Postgres();
  t.after(() => postgres.destroy());
  await postgres.create();
  await t.test("but leads to its own, or says how to change that", async (t) => {
    const { url } = await Cluster.during(t, postgres);
    const askAs = async (host) => (await once(get(`${url}/?a=b`, { headers: { host } }), "response"))[0];
    const local = (await askAs("localhost")).resume();
    assert.deepEqual([local.statusCode, local.headers.location], [302, `${url}/?a=b`]);
    const other = await askAs("mines.lan");
    assert.equal(other.statusCode, 421);
    assert.match(await text(other), new RegExp(`${url}.*MINEWIRE_URL`));
  });
});
