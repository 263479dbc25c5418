import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { Client } from "../e2e/support/client.mjs";
import { CADDY } from "../e2e/support/cluster.mjs";
import { ROOT, temporaryFolder } from "../e2e/support/paths.mjs";
import { Server, until } from "../e2e/support/server.mjs";
import { winAGame } from "./support.mjs";

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** The real Caddyfile, under global options that keep Caddy on loopback and make it its own authority. */
async function startCaddy(t, upstream) {
  const [home, port] = [temporaryFolder(), await freePort()];
  const options = ["admin off", "local_certs", "skip_install_trust", "auto_https disable_redirects"];
  options.push("default_bind 127.0.0.1", `https_port ${port}`, `storage file_system ${home}`);
  writeFileSync(join(home, "Caddyfile"), `{\n${options.join("\n")}\n}\nimport "${join(ROOT, "docker/Caddyfile")}"\n`);
  const env = { PATH: process.env.PATH, HOME: home, MINEWIRE_DOMAIN: "localhost", MINEWIRE_UPSTREAM: upstream };
  const caddy = spawn(CADDY, ["run"], { cwd: home, env });
  t.after(() => caddy.kill("SIGKILL"));
  let log = "";
  caddy.stderr.on("data", (chunk) => {
    log += chunk;
  });
  await until(() => log.includes("certificate obtained") || caddy.exitCode !== null);
  assert.equal(caddy.exitCode, null, log);
  const tls = { ca: readFileSync(join(home, "pki/authorities/local/root.crt")), family: 4 };
  return { url: `https://localhost:${port}`, tls };
}

test("Caddy in front of a server", async (t) => {
  const server = await Server.during(t, { limits: true, flags: ["--trusted-proxy", "127.0.0.1"] });
  const { url, tls } = await startCaddy(t, `127.0.0.1:${server.port}`);
  const fetched = async (path) => (await once(get(url + path, tls), "response"))[0].resume();
  await until(() => fetched("/healthz").catch(() => false));

  await t.test("serves the page and a game over TLS", async () => {
    assert.equal((await fetched("/")).statusCode, 200);
    assert.equal((await fetched(`/api/games/${await winAGame(url, tls)}`)).statusCode, 200);
  });

  await t.test("answers /metrics itself", async () => {
    const { statusCode, headers } = await fetched("/metrics");
    assert.deepEqual([statusCode, headers["content-length"]], [404, "0"]);
    assert.equal((await server.get("/metrics")).status, 200);
  });

  await t.test("tells the server each player's real address, whatever they claim", async () => {
    const from = (localAddress, claim) =>
      Client.open(url, { ...tls, localAddress, headers: { "x-forwarded-for": claim } });
    for (let i = 0; i < 256; i++) await from("127.0.0.2", `127.0.1.${i}`);
    await assert.rejects(from("127.0.0.2", "127.0.2.1"), /429/);
    await from("127.0.0.3", "127.0.0.2");
  });
});
