import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { test } from "node:test";
import { databaseIn } from "./support/database.mjs";
import { temporaryFolder } from "./support/paths.mjs";
import { assertRefused, runServer, Server, until } from "./support/server.mjs";

const MIB = 2 ** 20;
const UPGRADE =
  "GET /ws HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n" +
  "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n";
const CHUNKED = "POST /api/import HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n";
const PROXIED = ["--trusted-proxy", "127.0.0.1"];

function open(server, text) {
  const socket = connect(server.port, "127.0.0.1").on("error", () => {});
  socket.write(text);
  return socket;
}

/** All that comes back before the server closes the connection. */
async function exchange(server, text) {
  let received = "";
  for await (const chunk of open(server, text)) received += chunk;
  return received;
}

/** The status of the first answer, which leaves the rest of it unread. */
async function statusOf(socket) {
  await once(socket, "readable");
  return Number(`${socket.read(12)}`.slice(9));
}

const from = (address) => ({ headers: { "x-forwarded-for": address } });

for (const threads of ["1", "3"]) {
  test(`an oversized trailer or chunk extension ends its own connection alone, with ${threads} threads`, async (t) => {
    const server = await Server.during(t, { flags: ["--threads", threads] });
    const ada = await server.player();
    const long = "x".repeat(70_000);
    for (const body of [`0\r\nA: ${long}\r\n\r\n`, `0\r\nA: ${long}`, `1;${long}`]) {
      assert.match(await exchange(server, CHUNKED + body), /^HTTP\/1.1 431.*trailers or chunk extensions.*32 KiB/s);
    }
    await ada.ask("new_game");
  });

  test(`requests sent without waiting are answered in order, with ${threads} threads`, async (t) => {
    const ada = await (await Server.during(t, { flags: ["--threads", threads] })).player();
    const slow = ada.ask("sign_up", { username: "ada", password: "correct horse" });
    await Promise.all([slow, ...Array.from({ length: 500 }, () => ada.ask("ping"))]);
    const ids = ada.frames.map((frame) => JSON.parse(frame).id).filter(Boolean);
    assert.deepEqual(
      ids,
      Array.from({ length: 502 }, (_, i) => i + 1),
    );
  });
}

test("a body may have 16 MiB and no more, with a length or in chunks", async (t) => {
  const server = await Server.during(t);
  const body = "x".repeat(16 * MIB);
  const sized = (bytes) => `POST /api/import HTTP/1.1\r\nContent-Length: ${bytes}\r\n\r\n`;
  for (const [request, status] of [
    [sized(body.length) + body, 400],
    [sized(body.length + 1), 413],
    [`${CHUNKED}1000000\r\n${body}\r\n0\r\n\r\n`, 400],
    [`${CHUNKED}1000000\r\n${body}\r\n1\r\nx\r\n0\r\n\r\n`, 413],
  ]) {
    const socket = open(server, request);
    assert.equal(await statusOf(socket), status);
    socket.destroy();
  }
});

test("answers follow the HTTP specifications", async (t) => {
  const server = await Server.during(t);
  const last = "Connection: close\r\n\r\n";
  const smuggled = await exchange(server, "POST / HTTP/1.1\r\nTransfer-Encoding: gzip\r\n\r\nGET / HTTP/1.1\r\n\r\n");
  assert.deepEqual(smuggled.match(/HTTP\/1.1 \d+/g), ["HTTP/1.1 400"]);
  assert.match(await exchange(server, `GET ${server.url}/api/leaderboard?page=0 HTTP/1.1\r\n${last}`), /400.*page is/s);
  assert.match(await exchange(server, `\r\nGET ${server.url} HTTP/1.1\r\n${last}`), /^HTTP\/1.1 200.*text\/html/s);
  assert.match(await exchange(server, `GET /?from=a|b&share=100% HTTP/1.1\r\n${last}`), /^HTTP\/1.1 200/);
  for (const target of ["/%zz", "/é", "//", "*", "healthz", "/api/games/%", "http://["]) {
    assert.match(await exchange(server, `GET ${target} HTTP/1.1\r\n${last}`), /^HTTP\/1.1 404.*"not_found"/s, target);
  }
  const old = "GET /healthz HTTP/1.0\r\n";
  assert.match(await exchange(server, `${old}Connection: keep-alive\r\n\r\n${old}\r\n`), /keep-alive.*200 OK.*close/s);
  assert.match(await exchange(server, UPGRADE.replace(": 13", ": 8")), /^HTTP\/1.1 426.*Version: 13.*"bad_request"/s);

  const { headers } = await server.get("/api/me");
  assert.equal(headers.get("www-authenticate"), "Bearer");
  assert.equal(new Date(headers.get("date")).toUTCString(), headers.get("date"));
  assert.equal((await server.get("/ws")).headers.get("upgrade"), "websocket");
  for (const [accepted, coding] of [
    ["br;q=0.0, gzip", "gzip"],
    ["*", "br"],
    ["*;q=0, identity", null],
  ]) {
    const page = await server.get("/", { headers: { "accept-encoding": accepted } });
    assert.equal(page.headers.get("content-encoding"), coding, accepted);
  }
});

test("a request that trickles in, or whose body never comes, is dropped", async (t) => {
  const server = await Server.during(t, { flags: ["--idle-timeout", "1"] });
  const starts = ["GET / HTTP/1.1\r\nA: ", "POST /api/import HTTP/1.1\r\nContent-Length: 1000000\r\n\r\n"];
  const sockets = starts.map((text) => open(server, text).resume());
  const trickle = setInterval(() => sockets.map((socket) => socket.write("x")), 50);
  t.after(() => clearInterval(trickle));
  await until(() => sockets.every((socket) => socket.destroyed));
  assert.deepEqual(
    sockets.map((socket) => socket.bytesRead),
    [0, 0],
  );
});

test("a message in fragments has the same limit", async (t) => {
  const ada = await (await Server.during(t)).player();
  for (let i = 0; i <= 128; i++) ada.socket.send(" ".repeat(1024), { fin: false });
  assert.equal(await ada.closed, 1009);
});

test("a peer that sends pings and reads no pongs is not read from, and is dropped", async (t) => {
  const server = await Server.during(t, { flags: ["--idle-timeout", "1"] });
  const socket = open(server, UPGRADE);
  assert.equal(await statusOf(socket), 101);
  const ping = Buffer.concat([Buffer.from([0x89, 0xfd]), Buffer.alloc(129)]);
  const error = await new Promise((resolve) => socket.write(Buffer.alloc(ping.length * 500_000, ping), resolve));
  assert.ok(error ?? socket.destroyed, "the server took every ping");
  await until(async () => (await server.metric("connections")) === 0);
});

test("peers that wait on a slow reply get pongs, and are not taken for silent", async (t) => {
  const server = await Server.during(t, { flags: ["--idle-timeout", "2"] });
  const [patient, eager] = [await server.player(), await server.player()];
  const locker = spawn("sqlite3", ["-cmd", ".timeout 5000", databaseIn(server.dataDir)]);
  t.after(() => locker.kill());
  locker.stdin.write("BEGIN IMMEDIATE; SELECT 'locked';\n");
  await once(locker.stdout, "data");
  const signUp = (client, username) => client.send("sign_up", { username, password: "correct horse" });
  const replies = [signUp(patient, "ada"), signUp(eager, "grace")];
  // These leave no room to read the eager one's pongs.
  for (let i = 0; i < 200; i++) replies.push(eager.ask("ping"));

  patient.socket.ping();
  await once(patient.socket, "pong");
  assert.equal(patient.frames.length, 1, "only the welcome has come");
  const deaf = await server.connect({ autoPong: false });
  await deaf.closed;
  locker.stdin.end();
  await Promise.all(replies);
});

test("uploads are limited in all, from however many addresses", async (t) => {
  const server = await Server.during(t, { flags: PROXIED });
  const upload = (i) =>
    open(
      server,
      `POST /api/import HTTP/1.1\r\nX-Forwarded-For: 192.0.2.${i}\r\nContent-Length: 9\r\nExpect: 100-continue\r\n\r\n`,
    );
  const sockets = [];
  for (let i = 0; i <= 8; i++) {
    sockets.push(upload(i));
    assert.equal(await statusOf(sockets[i]), i < 8 ? 100 : 503);
  }
  for (const socket of sockets) socket.destroy();
});

test("large downloads are limited in all, from however many addresses", async (t) => {
  // On a slow machine the first would time out, and free its place, before the last is asked for.
  const server = await Server.during(t, { flags: [...PROXIED, "--idle-timeout", "3600"] });
  // Its answer is far more than the kernel's buffers hold.
  const replay = `Width: 3\nHeight: 1\nBoard:\n0*0\n${"0.0 mr (8 8)\n".repeat(250_000)}`;
  const sockets = [];
  for (let i = 0; i <= 16; i++) {
    const headers = `X-Forwarded-For: 192.0.2.${i}\r\nContent-Length: ${replay.length}`;
    sockets.push(open(server, `POST /api/import HTTP/1.1\r\n${headers}\r\n\r\n${replay}`));
    assert.equal(await statusOf(sockets[i]), i < 16 ? 200 : 503);
  }
  for (const socket of sockets) socket.destroy();
});

test("an address's WebSockets are limited behind a proxy that adds ports", async (t) => {
  const server = await Server.during(t, { limits: true, flags: PROXIED });
  for (let i = 0; i < 256; i++) await server.connect(from(`[2001:db8::${i}]:${1000 + i}`));
  await assert.rejects(server.connect(from("2001:db8::ffff")), /429/);
  await server.connect(from("192.0.2.1:1000"));
  await server.stop();
  assert.doesNotMatch(server.log, /shared_address/);
});

test("the log says once that players share a private address, and not which", async (t) => {
  for (const [players, options, warnings] of [
    [5, {}, 0],
    [30, {}, 1],
    [2, from("192.0.2.1"), 1],
  ]) {
    const server = await Server.during(t);
    for (let i = 0; i < players; i++) await server.connect(options);
    await server.stop();
    const lines = server.log.split("\n").filter((line) => line.includes("event=shared_address"));
    assert.equal(lines.length, warnings);
    for (const line of lines) assert.match(line, /--trusted-proxy/);
    assert.doesNotMatch(lines.join(), /127\.0\.0\.1|192\.0\.2\.1/);
  }
});

test("only allowed origins may open a WebSocket or post", async (t) => {
  const env = { MINEWIRE_ALLOWED_ORIGIN: "https://Example.org/, http://mines.lan:8080" };
  const [server, lax] = [await Server.during(t, { env }), await Server.during(t)];
  const post = (to, origin) => to.get("/api/import", { method: "POST", body: "x", headers: origin ? { origin } : {} });
  for (const origin of [undefined, "https://example.org", "http://mines.lan:8080", server.url]) {
    await (await server.connect({ origin })).hello();
    assert.equal((await post(server, origin)).status, 400, origin);
  }
  for (const origin of ["https://other.example", "http://example.org", "http://mines.lan", "null"]) {
    await assert.rejects(server.connect({ origin }), /403/);
    const { status, body } = await post(server, origin);
    assert.equal(status, 403);
    assertRefused(body, "not_allowed", /--allowed-origin/);
    assert.equal((await server.get("/api/leaderboard", { headers: { origin } })).status, 200);
    await lax.connect({ origin });
    assert.equal((await post(lax, origin)).status, 400);
  }
  await server.stop();
  assert.deepEqual(server.log.match(/origin_refused \S+/g), ['origin_refused origin="https://other.example"']);

  const bad = runServer(["--port", "0", "--data-dir", temporaryFolder(), "--allowed-origin", "example.org"]);
  assert.equal(bad.status, 2);
  assert.match(bad.stderr, /--allowed-origin is "example.org"/);
});

test("SIGHUP saves and stops, except under nohup", async (t) => {
  const server = await Server.during(t, { wrapper: ["env", "--default-signal=HUP"] });
  const ada = await server.player();
  await ada.ask("new_game");
  await ada.ask("flag", { x: 0, y: 0 });
  server.child.kill("SIGHUP");
  assert.equal(await ada.closed, 1001);
  assert.deepEqual(await server.ended, [0, null]);

  const detached = await Server.during(t, { dataDir: server.dataDir, wrapper: ["nohup"] });
  detached.child.kill("SIGHUP");
  const again = await detached.player({ token: ada.token });
  assert.deepEqual(again.rows, ada.rows);
  await again.ask("ping");
});
