import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "./client.mjs";
import { ROOT, temporaryFolder } from "./paths.mjs";
import { Server, until } from "./server.mjs";

export const PASSWORD = "hunter2-hunter2";

// Where ./dev unpacks the servers that the machine does not have.
const UNPACKED = "/var/cache/minewire-dev";

export const CADDY = existsSync(`${UNPACKED}/usr/bin/caddy`) ? `${UNPACKED}/usr/bin/caddy` : "caddy";

function postgresPrograms() {
  const found = ["/usr/lib/postgresql", `${UNPACKED}/usr/lib/postgresql`]
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder).map((version) => join(folder, version, "bin")))
    .findLast((bin) => existsSync(join(bin, "initdb")));
  assert.ok(found, "there is no PostgreSQL here; ./dev test fetches it");
  return found;
}

const listens = (socket) =>
  once(socket, "listening").then(
    () => true,
    () => false,
  );

/**
 * Below the range that the kernel hands out, so that nothing takes it while its owner starts or restarts. The UDP port
 * of the same number stays bound until the process ends, which keeps every test from picking it again.
 */
async function freePort() {
  const port = 20000 + Math.floor(Math.random() * 12000);
  const claim = createSocket("udp4").bind(port, "127.0.0.1").unref();
  if (!(await listens(claim))) return freePort();
  const probe = createServer().listen(port, "127.0.0.1");
  const free = await listens(probe);
  await new Promise((closed) => probe.close(closed));
  return free ? port : freePort();
}

function startDaemon(program, args, options) {
  const child = spawn(program, args, { stdio: "ignore", ...options });
  process.on("exit", () => child.kill("SIGQUIT"));
  const ended = once(child, "exit");
  return () => child.kill("SIGINT") && ended;
}

/** A temporary PostgreSQL from Debian's package, on loopback. */
export class Postgres {
  #databases = 0;

  /** Only a benchmark needs commits to wait for the disk. */
  constructor({ fsync = "off" } = {}) {
    this.fsync = fsync;
  }

  async create() {
    const programs = postgresPrograms();
    this.bin = (name) => join(programs, name);
    this.folder = mkdtempSync(join(tmpdir(), "minewire-postgres-"));
    this.options = { cwd: this.folder };
    if (process.getuid() === 0) {
      // PostgreSQL refuses to run as root.
      const [uid, gid] = ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, "nobody"])));
      Object.assign(this.options, { uid, gid });
      chownSync(this.folder, uid, gid);
    }
    writeFileSync(join(this.folder, "password"), PASSWORD, { mode: 0o644 });
    const flags = "-D data -U minewire --pwfile=password --auth=scram-sha-256 --encoding=UTF8 --no-locale --no-sync";
    execFileSync(this.bin("initdb"), flags.split(" "), this.options);
    this.port = await freePort();
    await this.start();
  }

  async start() {
    const flags = ["-D", "data", "-p", `${this.port}`, "-h", "127.0.0.1", "-k", "", "-c", `fsync=${this.fsync}`];
    this.stop = startDaemon(this.bin("postgres"), flags, this.options);
    await until(() => spawnSync(this.bin("pg_isready"), ["-d", this.url("postgres")]).status === 0);
  }

  async destroy() {
    await this.stop?.();
    rmSync(this.folder, { recursive: true, force: true });
  }

  url(database) {
    return `postgresql://minewire:${PASSWORD}@127.0.0.1:${this.port}/${database}`;
  }

  sql(url, text) {
    return execFileSync(this.bin("psql"), ["-XAtc", text, url], { encoding: "utf8" }).trim();
  }

  /** Runs a query in a transaction that keeps its locks until the returned function is called. */
  async hold(url, query) {
    const psql = spawn(this.bin("psql"), ["-XAtq", url], { stdio: ["pipe", "pipe", "inherit"] });
    psql.stdin.write(`BEGIN; ${query};\n`);
    await once(psql.stdout, "data");
    return () => psql.stdin.end() && once(psql, "exit");
  }

  /** The URL of a new, empty database. */
  newDatabase() {
    const name = `test${++this.#databases}`;
    this.sql(this.url("postgres"), `CREATE DATABASE ${name}`);
    return this.url(name);
  }
}

/** The nodes `a` and `b` on a new database, behind the project's own Caddyfile at `url`. */
export class Cluster {
  /** For the length of the test `t`. */
  static async during(t, postgres) {
    const cluster = new Cluster();
    cluster.database = postgres.newDatabase();
    cluster.ports = { a: await freePort(), b: await freePort() };
    cluster.url = `http://127.0.0.1:${await freePort()}`;
    const stopCaddy = cluster.#startCaddy();
    t.after(() => Promise.all([cluster.a?.stop(), cluster.b?.stop()]).finally(stopCaddy));
    await Promise.all([cluster.start("a"), cluster.start("b")]);
    await until(() =>
      fetch(`${cluster.url}/healthz`).then(
        (response) => response.ok,
        () => false,
      ),
    );
    return cluster;
  }

  #startCaddy() {
    const home = temporaryFolder();
    const config = join(home, "Caddyfile");
    const options = `admin off\ndefault_bind 127.0.0.1\nhttp_port ${new URL(this.url).port}`;
    writeFileSync(config, `{\n${options}\n}\nimport "${join(ROOT, "docker/cluster.Caddyfile")}"\n`);
    const env = {
      PATH: process.env.PATH,
      HOME: home,
      MINEWIRE_URL: this.url,
      MINEWIRE_NODE_A: `127.0.0.1:${this.ports.a}`,
      MINEWIRE_NODE_B: `127.0.0.1:${this.ports.b}`,
    };
    return startDaemon(CADDY, ["run", "--config", config], { env });
  }

  async start(name) {
    const flags = ["--database-url", this.database, "--public-url", this.urlOf(name)];
    this[name] = await Server.start({ port: this.ports[name], flags });
  }

  urlOf(name) {
    return `${this.url}/node/${name}`;
  }

  /** A new player on one node. */
  async player(name, hello) {
    return (await Client.open(this.urlOf(name))).hello(hello);
  }

  /** Says hello as a client should: following `moved`, and trying the front door again when that fails. */
  resume({ token }, url = this.url) {
    return until(async () => {
      const client = await Client.open(url, { handshakeTimeout: 2000 }).catch(() => {});
      const reply = await client?.send("hello", { protocol: 1, token }).catch(() => {});
      if (reply?.type === "welcome") return Object.assign(client, { welcome: reply, id: reply.player.id, token, url });
      assert.notEqual(reply?.code, "bad_token");
      client?.socket.close();
      url = reply?.url?.replace(/\/ws$/, "") ?? this.url;
    });
  }

  /** Sends a request that belongs on another node. Gives the client there, and the reply. */
  async follow(client, op, fields) {
    const { code, url } = await client.send(op, fields);
    assert.equal(code, "moved");
    const moved = await this.resume(client, url.replace(/\/ws$/, ""));
    return [moved, await moved.ask(op, fields)];
  }
}
