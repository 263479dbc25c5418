import { once } from "node:events";
import { connect, createServer } from "node:net";

/**
 * A TCP relay to the server for the length of the test `t`: a slow or failing network, a path prefix, or without
 * `upgrades` a proxy that drops the header which asks for a WebSocket.
 */
export async function startProxy(t, target, { roundTripMs = 0, prefix = "/", upgrades = true } = {}) {
  const sockets = new Set();
  const silenced = new Set();
  const turnedAway = [];
  let held;
  let down = false;

  function relay(from, to, edit) {
    sockets.add(from);
    from.setNoDelay(true);
    const later = (action) => setTimeout(() => (held ? held.push(action) : action()), roundTripMs / 2);
    from.on("data", (chunk) => silenced.has(from) || later(() => to.write(edit(chunk))));
    from.on("error", () => {});
    from.on("close", () => silenced.has(from) || later(() => to.destroy()));
  }

  function passOn(chunk) {
    const text = chunk.toString("latin1").replace(`GET ${prefix}`, "GET /");
    return Buffer.from(upgrades ? text : text.replace(/^Upgrade: .*\r\n/im, ""), "latin1");
  }
  function turnAway(client) {
    sockets.add(client);
    client.on("error", () => {});
    client.once("data", (chunk) => {
      turnedAway.push(/^Upgrade: websocket/im.test(chunk) ? "websocket" : "http");
      client.end("HTTP/1.1 502 Bad Gateway\r\nConnection: close\r\nContent-Length: 0\r\n\r\n");
    });
  }
  const server = createServer((client) => {
    if (down) return turnAway(client);
    const upstream = connect(new URL(target).port, "127.0.0.1");
    relay(client, upstream, passOn);
    relay(upstream, client, (chunk) => chunk);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const cut = () => {
    down = true;
    for (const socket of sockets) socket.destroy();
  };
  t.after(() => {
    cut();
    server.close();
  });
  return {
    url: `http://127.0.0.1:${server.address().port}${prefix}`,
    /** Closes every connection, and answers new ones as for a stopped server until `mend`. */
    cut,
    /** What each refused connection came for: "websocket" or "http". */
    turnedAway,
    /** Swallows all that today's connections carry, and never closes them. */
    silence() {
      for (const socket of sockets) silenced.add(socket);
    },
    /** Keeps all traffic back until `mend`. */
    hold() {
      held = [];
    },
    mend() {
      for (const action of held ?? []) action();
      [held, down] = [undefined, false];
    },
  };
}
