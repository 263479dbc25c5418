import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { temporaryFolder } from "./support/paths.mjs";
import { assertRefused, runServer, Server, until } from "./support/server.mjs";

function assertOneLine({ status, stderr }, pattern) {
  assert.notEqual(status, 0);
  assert.match(stderr, /^minewire-server: .*\n$/);
  assert.match(stderr, pattern);
}

/** Sends text on a plain socket, and gives all that comes back before the server closes it. */
async function exchange(server, text) {
  const socket = connect(server.port, "127.0.0.1");
  let received = "";
  socket.on("data", (chunk) => {
    received += chunk;
  });
  socket.write(text);
  await once(socket, "close");
  return received;
}

test("a port in use or a bad flag ends the server with one line", async (t) => {
  const server = await Server.during(t);
  const folder = ["--data-dir", temporaryFolder()];
  assertOneLine(runServer([...folder, "--port", `${server.port}`]), new RegExp(`port ${server.port}.*in use`));
  assertOneLine(runServer([...folder, "--port", "65536"]), /--port.*0 to 65535/);
  const hourly = '{"name":"Hourly","format":"arena","every_ms":60}';
  assertOneLine(runServer(folder, { MINEWIRE_RECURRING_EVENTS: hourly }), /--recurring-events.*every_ms/);
  assertOneLine(runServer(folder, { MINEWIRE_PORT: "eighty" }), /MINEWIRE_PORT.*"eighty"/);
  assertOneLine(runServer([...folder, "--colour"]), /--colour/);
  assertOneLine(runServer([...folder, "--trusted-proxy", "127.0.0.0/33"]), /--trusted-proxy/);
  assertOneLine(runServer(["--port", "0", "--data-dir", "/dev/null/x"]), /data folder/);
  assert.match(runServer(["--version"]).stdout, /^minewire-server \d+\.\d+\.\d+\n$/);
});

test("the data folder follows XDG by default", () => {
  const home = temporaryFolder();
  assertOneLine(runServer(["backup", join(home, "copy")], { XDG_DATA_HOME: home }), new RegExp(`${home}/minewire/`));
  assert.ok(!existsSync(join(home, "copy")));
});

test("the page comes from the binary, compressed, cacheable and under a policy", async (t) => {
  const server = await Server.during(t);
  const page = await server.get("/", { headers: { "accept-encoding": "gzip" } });
  assert.match(page.headers.get("content-security-policy"), /default-src 'none'/);
  assert.equal(page.headers.get("content-encoding"), "gzip");
  const revalidate = { headers: { "accept-encoding": "gzip", "if-none-match": page.headers.get("etag") } };
  assert.equal((await server.get("/", revalidate)).status, 304);

  const script = await server.get(`/${page.body.match(/assets\/[\w.-]+\.js/)[0]}`, {
    headers: { "accept-encoding": "br" },
  });
  assert.deepEqual([script.status, script.headers.get("content-encoding")], [200, "br"]);
  assert.match(script.headers.get("cache-control"), /immutable/);
  assert.match(await exchange(server, "HEAD / HTTP/1.0\r\n\r\n"), /200 OK.*\r\n\r\n$/s);
});

test("a failed HTTP call has a code and a message", async (t) => {
  const server = await Server.during(t);
  assert.equal((await server.get("/healthz")).status, 200);
  for (const [path, status, pattern, options] of [
    ["/../etc/passwd", 404, /no such page/],
    ["/api/nothing", 404, /no such route/],
    ["/api/games/g_%27%00%ff", 404, /no such finished game/],
    ["/api/leaderboard?level=%22%ff", 400, /level is ""\?"/],
    ["/api/leaderboard?page=0", 400, /page/],
    ["/api/leaderboard?day=2026-02-30", 400, /day/],
    ["/api/me", 401, /Authorization/],
    ["/ws", 426, /WebSocket/],
    ["/", 405, /GET/, { method: "DELETE" }],
    ["/metrics", 404, /no such page/, { headers: { "x-forwarded-for": "127.0.0.9" } }],
  ]) {
    const response = await server.get(path, options);
    assert.equal(response.status, status, path);
    assert.match(response.body.message, pattern);
  }
  assert.match(await exchange(server, "nonsense\r\n\r\n"), /^HTTP\/1.1 400/);
  const huge = `POST /api/import HTTP/1.1\r\nContent-Length: ${16 * 2 ** 20 + 1}\r\n\r\n`;
  assert.match(await exchange(server, huge), /^HTTP\/1.1 413.*16 MiB/s);
});

test("headers are limited in size, and uploads in number", async (t) => {
  const server = await Server.during(t);
  assert.match(await exchange(server, `GET / HTTP/1.1\r\nCookie: ${"x".repeat(33 * 1024)}\r\n\r\n`), /^HTTP\/1.1 431/);

  const upload = "POST /api/import HTTP/1.1\r\nContent-Length: 9\r\nExpect: 100-continue\r\n\r\n";
  const stalled = [connect(server.port, "127.0.0.1"), connect(server.port, "127.0.0.1")];
  for (const socket of stalled) socket.write(upload);
  await Promise.all(stalled.map((socket) => once(socket, "data")));
  assert.match(await exchange(server, upload), /^HTTP\/1.1 503.*too many uploads/s);
  for (const socket of stalled) socket.destroy();
  await until(async () => (await server.get("/api/import", { method: "POST", body: "nonsense" })).status === 400);
});

test("large answers that nobody reads are limited in number", async (t) => {
  // On a slow machine the first would time out, and free its place, before the last is asked for.
  const server = await Server.during(t, { flags: ["--idle-timeout", "3600"] });
  // Its answer is far more than the kernel's buffers hold.
  const replay = `Width: 3\nHeight: 1\nBoard:\n0*0\n${"0.0 mr (8 8)\n".repeat(250_000)}`;
  const request = `POST /api/import HTTP/1.1\r\nContent-Length: ${replay.length}\r\n\r\n${replay}`;
  const idle = [];
  for (const status of [200, 200, 200, 200, 503]) {
    const socket = connect(server.port, "127.0.0.1");
    idle.push(socket);
    socket.write(request);
    await once(socket, "readable");
    assert.equal(`${socket.read(12)}`, `HTTP/1.1 ${status}`);
  }
  assert.equal((await server.get("/api/leaderboard")).status, 200);
  for (const socket of idle) socket.destroy();
  await until(async () => (await server.get("/api/import", { method: "POST", body: replay })).status === 200);
});

test("metrics count players, moves and refusals, and the log holds no secret", async (t) => {
  const server = await Server.during(t);
  const ada = await server.player();
  await ada.ask("new_game");
  await ada.ask("flag", { x: 0, y: 0 });
  await ada.ask("race_create");
  await ada.ask("sign_up", { username: "ada", password: "correct horse" });
  await ada.send("nothing");
  for (const name of ["players", "connections", "races", "move_seconds_count", 'refusals_total{code="unknown_op"}']) {
    assert.equal(await server.metric(name), 1, name);
  }
  await server.stop();
  assert.equal(await ada.closed, 1001);
  assert.match(server.log, /^(time=\S+ level=\w+ event=.*\n)+$/);
  assert.doesNotMatch(server.log, new RegExp(`${ada.token}|correct horse`));
});

test("a message over 128 KiB closes the connection", async (t) => {
  const ada = await (await Server.during(t)).player();
  const ping = (bytes) => '{"op":"ping"}'.padEnd(bytes);
  assert.equal((await ada.sendRaw(ping(128 * 1024))).type, "pong");
  ada.socket.send(ping(128 * 1024 + 1));
  assert.equal(await ada.closed, 1009);
});

test("a silent peer is dropped, before and after its handshake", async (t) => {
  const server = await Server.during(t, { flags: ["--idle-timeout", "1"] });
  const deaf = await server.connect({ autoPong: false });
  assert.equal(await exchange(server, "GET / HTTP/1.1\r\n"), "");
  assert.equal(await deaf.closed, 1006);
});

test("connections are limited in all, and the places come back", async (t) => {
  const server = await Server.during(t, { flags: ["--max-connections", "2"] });
  const [first] = [await server.player(), await server.player()];
  await assert.rejects(server.connect());
  first.socket.close();
  await until(() => server.connect().catch(() => false));
});

test("a forwarded address counts only from a trusted proxy", async (t) => {
  const from = (address) => ({ headers: { "x-forwarded-for": `127.9.9.9, ${address}` } });
  for (const trusted of [true, false]) {
    const server = await Server.during(t, { limits: true, flags: trusted ? ["--trusted-proxy", "127.0.0.1/32"] : [] });
    for (let i = 0; i < 256; i++) await server.connect(from("127.0.0.2"));
    await assert.rejects(server.connect(from("127.0.0.2")));
    const another = server.connect(from("127.0.0.3"));
    await (trusted ? another : assert.rejects(another));
  }
});

test("running out of file descriptors neither ends the server nor fills its log", async (t) => {
  const server = await Server.during(t, { wrapper: ["prlimit", "--nofile=40"] });
  const ada = await server.player();
  await ada.ask("new_game");
  await ada.ask("flag", { x: 0, y: 0 });
  const crowd = Array.from({ length: 60 }, () => connect(server.port, "127.0.0.1").on("error", () => {}));
  await until(() => server.log.includes("accept_failed"));
  assert.equal((await ada.ask("flag", { x: 1, y: 0 })).mines_left, 8);
  assert.equal(server.log.match(/accept_failed/g).length, 1);
  for (const socket of crowd) socket.destroy();
  await server.player();
});

test("a client that does not read is not read from either, and loses nothing", async (t) => {
  const server = await Server.during(t);
  const [slow, other] = [await server.player(), await server.player()];
  await slow.ask("new_game", { width: 255, height: 255, mines: 1 });
  slow.socket.pause();
  const replies = Promise.all(Array.from({ length: 300 }, () => slow.ask("state")));
  await other.ask("new_game");
  slow.socket.resume();
  assert.equal((await replies).at(-1).rows.length, 255);
});

test("a spectator who stops reading is dropped, and holds nobody up", async (t) => {
  const server = await Server.during(t);
  const host = await server.player();
  const { race } = await host.ask("race_create");
  const spectator = await server.player();
  await spectator.ask("race_join", { race, spectate: true });
  spectator.socket.pause();
  // A room's news is paced, and would take half a minute to fill the buffers. Chat is not, with the limits off.
  await until(async () => {
    await Promise.all(Array.from({ length: 500 }, () => host.ask("say", { text: "💣".repeat(200) })));
    return (await server.metric("connections")) === 1;
  });
  spectator.socket.terminate();
});

test("with more threads, players on different ones share a race", async (t) => {
  const server = await Server.during(t, { env: { MINEWIRE_THREADS: "3" } });
  const [adviser, host, ...others] = await Promise.all(Array.from({ length: 7 }, () => server.player()));
  const { race } = await host.ask("race_create", { countdown_ms: 0 });
  await Promise.all(others.map((racer) => racer.ask("race_join", { race })));
  await host.ask("race_start");
  await Promise.all([host, ...others].map((racer) => racer.event("game").then(() => racer.playOut(adviser, 10))));
  const { players } = await host.event("race", ({ phase }) => phase === "finished");
  assert.deepEqual(players.map(({ rank }) => rank).sort(), [1, 2, 3, 4, 5, 6]);
  assertRefused(await others[0].send("race_rematch"), "not_allowed");
});
