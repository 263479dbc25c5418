import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../e2e/support/paths.mjs";
import { run } from "./support.mjs";

/** The services as Compose understands them, with no settings but those in `env`. */
function services(flags, env) {
  const compose = [...process.env.MINEWIRE_COMPOSE.split(" "), "--env-file", "/dev/null", ...flags];
  const { PATH, HOME } = process.env;
  return JSON.parse(run([...compose, "config", "--format", "json"], { cwd: ROOT, env: { PATH, HOME, ...env } }))
    .services;
}

const published = ({ ports }) => ports.map((port) => [port.host_ip, Number(port.published), port.target]);

test("by default the game alone is public on port 8080, with its data in a volume", () => {
  const { minewire, ...others } = services([]);
  assert.deepEqual(others, {});
  assert.deepEqual(published(minewire), [[undefined, 8080, 8080]]);
  assert.ok(minewire.volumes.some(({ type, target }) => type === "volume" && target === "/data"));
  assert.ok(existsSync(join(minewire.build.context, minewire.build.dockerfile)));
});

test("with a domain, only Caddy is public and only Caddy is trusted", () => {
  const { minewire, caddy } = services(["--profile", "https"], { MINEWIRE_DOMAIN: "mines.example.org" });
  assert.deepEqual(published(minewire), [["127.0.0.1", 8080, 8080]]);
  assert.equal(minewire.environment.MINEWIRE_TRUSTED_PROXY, caddy.networks.default.ipv4_address);
  assert.equal(caddy.environment.MINEWIRE_DOMAIN, "mines.example.org");
  assert.ok(existsSync(caddy.volumes.find(({ type }) => type === "bind").source));
});

test("behind the host's own proxy, the port can keep to loopback", () => {
  const { minewire } = services([], { MINEWIRE_PUBLISH: "127.0.0.1:9000", MINEWIRE_THREADS: "2" });
  assert.deepEqual(published(minewire), [["127.0.0.1", 9000, 8080]]);
  assert.equal(minewire.environment.MINEWIRE_THREADS, "2");
});

test("in the cluster only Caddy is public, and each node has its own address and the database's password", () => {
  const env = { MINEWIRE_URL: "https://example.org", MINEWIRE_DATABASE_PASSWORD: "p@ss/word" };
  env.MINEWIRE_ALLOWED_ORIGIN = env.MINEWIRE_URL;
  const { caddy, postgres, ...nodes } = services(["--file", "docker/cluster.yaml"], env);
  assert.ok(existsSync(caddy.volumes.find(({ type }) => type === "bind").source));
  assert.equal(postgres.ports, undefined);
  assert.deepEqual(Object.keys(nodes), ["node-a", "node-b"]);
  for (const [name, { environment, ports, build }] of Object.entries(nodes)) {
    assert.equal(ports, undefined);
    assert.equal(environment.MINEWIRE_PUBLIC_URL, `https://example.org/node/${name.at(-1)}`);
    assert.equal(environment.MINEWIRE_ALLOWED_ORIGIN, env.MINEWIRE_URL);
    assert.equal(environment.PGPASSWORD, postgres.environment.POSTGRES_PASSWORD);
    assert.ok(existsSync(join(build.context, build.dockerfile)));
  }
});
