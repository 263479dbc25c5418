import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A TCP relay to the server for the length of the test `t`: a slow or failing network, or a path prefix. */
export async function startProxy(t, target, { roundTripMs = 0, prefix = "/" } = {}) {
  const sockets = new Set();
  const silenced = new Set();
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

  const withoutPrefix = (chunk) => Buffer.from(chunk.toString("latin1").replace(`GET ${prefix}`, "GET /"), "latin1");
  const server = createServer((client) => {
    if (down) return client.destroy();
    const upstream = connect(new URL(target).port, "127.0.0.1");
    relay(client, upstream, withoutPrefix);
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
    /** Closes every connection, and refuses new ones until `mend`. */
    cut,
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
