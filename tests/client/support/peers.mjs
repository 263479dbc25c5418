import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { createServer as createTlsServer } from "node:tls";
import { WebSocket } from "../../e2e/support/client.mjs";
import { temporaryFolder } from "../../e2e/support/paths.mjs";

/** Passes connections on to the server, over TLS if given a key and a certificate, until it is cut. */
export async function startProxy(t, server, tls) {
  const sockets = new Set();
  const proxy = { isCut: false, names: [] };
  const relay = (near) => {
    if (proxy.isCut) return near.destroy();
    proxy.names.push(near.servername);
    const far = connect(server.port, "127.0.0.1");
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) sockets.add(socket.on("error", () => socket.destroy()));
  };
  proxy.cut = () => {
    proxy.isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  const listener = (tls ? createTlsServer(tls, relay) : createServer(relay)).listen(0, "127.0.0.1");
  await once(listener, "listening");
  t.after(() => {
    proxy.cut();
    listener.close();
  });
  proxy.port = listener.address().port;
  return proxy;
}

/** The URL of a proxy that drops the Upgrade header, as nginx does until it is told otherwise. */
export async function startPlainProxy(t, server) {
  const listener = createHttpServer(async (request, response) => {
    const answer = await fetch(server.url + request.url);
    response.writeHead(answer.status).end(await answer.text());
  }).listen(0, "127.0.0.1");
  await once(listener, "listening");
  t.after(() => listener.close());
  return `http://127.0.0.1:${listener.address().port}`;
}

/** A new authority's file, and a key and certificate from it for a name such as DNS:localhost. */
export function certify(name) {
  const cwd = temporaryFolder();
  const make = (file, extra) => {
    const common = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=${file}`;
    execFileSync("openssl", `${common} -keyout ${file}.key -out ${file}.pem ${extra}`.trim().split(" "), {
      cwd,
      stdio: "pipe",
    });
  };
  make("ca", "");
  make("site", `-CA ca.pem -CAkey ca.key -addext subjectAltName=${name} -addext basicConstraints=CA:FALSE`);
  const [key, cert] = ["site.key", "site.pem"].map((file) => readFileSync(join(cwd, file)));
  return { authority: join(cwd, "ca.pem"), key, cert };
}

/**
 * A node in front of the server. A request for which `answer` gives a reply stops there, and `rewrite` may
 * change the frames that come back.
 */
export async function startNode(t, server, { answer = () => undefined, rewrite = (frame) => frame } = {}) {
  const listener = new WebSocket.Server({ host: "127.0.0.1", port: 0 });
  await once(listener, "listening");
  const node = { url: `http://127.0.0.1:${listener.address().port}`, ops: [] };
  listener.on("connection", (near) => {
    const far = new WebSocket(`ws://127.0.0.1:${server.port}/ws`);
    const opened = new Promise((resolve) => far.on("open", resolve));
    far.on("message", (frame) => near.send(rewrite(`${frame}`)));
    near.on("message", (frame) => {
      const request = JSON.parse(frame);
      node.ops.push(request.op);
      const reply = answer(request);
      if (reply) near.send(JSON.stringify({ ...reply, id: request.id }));
      else opened.then(() => far.send(`${frame}`));
    });
    for (const event of ["close", "error"]) {
      near.on(event, () => far.terminate());
      far.on(event, () => near.close());
    }
  });
  node.stop = () => {
    for (const socket of listener.clients) socket.terminate();
    listener.close();
  };
  t.after(node.stop);
  return node;
}

export const movedTo = (url) => ({ type: "error", code: "moved", message: "on another node", url });
