import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Store } from "../../web/src/lib/store";
import { Connection, socketUrl } from "../../web/src/net/connection";

/** A connection that has been welcomed, and the sockets that it opens, which the test answers. */
function welcomed() {
  const sockets = [];
  globalThis.WebSocket = class {
    sent = [];
    constructor(url) {
      this.url = url;
      sockets.push(this);
    }
    send = (text) => this.sent.push(JSON.parse(text));
    close = () => {};
    say = (message) => this.onmessage({ data: JSON.stringify(message) });
    answer = (op, reply) => this.say({ ...reply, id: this.sent.findLast((request) => request.op === op).id });
    welcome() {
      this.onopen();
      this.say({ type: "welcome", token: "secret" });
      this.answer("ping", { type: "pong" });
    }
  };
  const connection = new Connection("ws://home/ws", new Store(undefined));
  connection.connect();
  sockets[0].welcome();
  return { connection, sockets };
}

async function nextSocket(sockets) {
  while (sockets.length < 2) await sleep(1);
  sockets[1].welcome();
  return sockets[1];
}

test("a moved request is repeated at the other node, and one that was answered is not", async () => {
  const { connection, sockets } = welcomed();
  const replies = [connection.request("state", {}), connection.request("rename", { name: "Ada" })];
  sockets[0].answer("state", { type: "error", code: "moved", url: "http://home/node/2/" });
  sockets[0].answer("rename", { type: "player" });
  const other = await nextSocket(sockets);
  assert.equal(other.url, "ws://home/node/2/ws");
  assert.deepEqual(
    other.sent.map(({ op, token }) => token ?? op),
    ["secret", "state", "ping"],
  );
  other.answer("state", { type: "game" });
  assert.deepEqual(
    (await Promise.all(replies)).map(({ type }) => type),
    ["game", "player"],
  );
});

test("a move whose reply is lost fails, and is never sent twice", async () => {
  const { connection, sockets } = welcomed();
  const chord = connection.request("chord", { x: 1, y: 1 });
  sockets[0].onclose();
  await assert.rejects(chord, { code: "offline" });
  assert.deepEqual(
    (await nextSocket(sockets)).sent.map(({ op }) => op),
    ["hello", "ping"],
  );
});

test("a request that may not wait is dropped if the node that it was moved to is down", async () => {
  const { connection, sockets } = welcomed();
  const signingIn = connection.requestNow("sign_in", { username: "ada", password: "long enough" });
  sockets[0].answer("sign_in", { type: "error", code: "moved", url: "http://home/node/2/" });
  while (sockets.length < 2) await sleep(1);
  sockets[1].onclose();
  await assert.rejects(signingIn, { code: "not_sent" });
  connection.connect();
  sockets[2].welcome();
  assert.deepEqual(
    sockets[2].sent.map(({ op }) => op),
    ["hello", "ping"],
  );
});

test("what waits to be sent for one player is not sent for the next", async () => {
  const { connection, sockets } = welcomed();
  sockets[0].onclose();
  const renaming = connection.request("rename", { name: "Ada" });
  connection.signOut();
  await assert.rejects(renaming, { code: "not_sent" });
  assert.deepEqual(
    (await nextSocket(sockets)).sent.map(({ op, token }) => token ?? op),
    ["hello", "ping"],
  );
});

test("a game that is no longer the player's is not passed on", () => {
  const { connection, sockets } = welcomed();
  const shown = [];
  connection.on("game", ({ game }) => shown.push(game));
  sockets[0].say({ type: "game", game: "solo" });
  sockets[0].say({ type: "game", game: "race", current: false });
  assert.deepEqual(shown, ["solo"]);
});

test("a replaced connection stays closed", () => {
  const { connection, sockets } = welcomed();
  sockets[0].say({ type: "replaced" });
  connection.tick();
  assert.deepEqual([connection.link.value, sockets[0].onclose, sockets.length], ["replaced", null, 1]);
});

test("the socket is beside the page, whatever its scheme, port and path", () => {
  assert.equal(socketUrl("https://example.org:8443/mines/"), "wss://example.org:8443/mines/ws");
  assert.equal(socketUrl("/b/ws?node=2", "ws://example.org/ws"), "ws://example.org/b/ws?node=2");
});

test("one slow reply does not lengthen the quickest trip, but a line that stays slow does", (t) => {
  let now = 1000;
  t.mock.method(performance, "now", () => now);
  const { connection, sockets } = welcomed();
  const answerAfter = (ms, times) => {
    for (let time = 0; time < times; time++) {
      connection.request("state", {});
      now += ms;
      sockets[0].answer("state", { type: "game" });
    }
  };
  answerAfter(3, 16);
  answerAfter(110, 1);
  assert.equal(connection.quickestTripMs(), 3);
  answerAfter(80, 15);
  assert.equal(connection.quickestTripMs(), 80);
});
