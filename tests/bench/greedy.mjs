// One client that asks for all that the limits allow, from an address of its own, until its input closes or two
// minutes pass. usage: node greedy.mjs PORT WEBSOCKETS
import { Agent, request } from "node:http";
import { setTimeout as delay } from "node:timers/promises";
import { WebSocket } from "../e2e/support/client.mjs";

const [port, sockets] = process.argv.slice(2).map(Number);
const HOST = "127.0.0.1";
const OWN_ADDRESS = "127.0.0.2";
const LARGEST_FRAME = 128 * 1024;

const huge = { width: 255, height: 255 };
const lattice = Array.from({ length: 255 }, (_, y) => (y % 2 ? `${".2".repeat(127)}.` : ".".repeat(255)));

// The dearest use of each limit.
const REQUESTS = [
  { op: "new_game", ...huge, mines: 1 },
  { op: "reveal", x: 9, y: 9 },
  { op: "state" },
  { op: "new_game", ...huge, mines: 13000, no_guess: true, seed: "dense" },
  { op: "new_game", ...huge, mines: 13000, seed: "dense" },
  { op: "reveal", x: 127, y: 127 },
  { op: "probabilities" },
  { op: "hint", mode: "auto" },
  { op: "analyze", mines: 16000, rows: lattice, best: true },
  { op: "ping", padding: Array(LARGEST_FRAME / 2 - 20).fill(0) },
  { op: "sign_in", username: "nobody", password: "not the password" },
  { op: "race_create", ...huge, mines: 2000, no_guess: false, countdown_ms: 0 },
  { op: "race_start" },
  { op: "race_leave" },
].map((fields) => Buffer.from(JSON.stringify(fields)));

let answered = 0;
let refused = 0;

function keepAsking(first) {
  // A mask of zeros spares this process the work of masking.
  const options = { localAddress: OWN_ADDRESS, generateMask: (mask) => mask.fill(0), skipUTF8Validation: true };
  const socket = new WebSocket(`ws://${HOST}:${port}/ws`, options);
  let next = first;
  const ask = () => socket.send(REQUESTS[next++ % REQUESTS.length], { binary: false });
  socket.on("open", () => {
    socket.send(JSON.stringify({ op: "hello", protocol: 1 }));
    for (let ahead = 0; ahead < 4; ahead++) ask();
  });
  socket.on("message", (reply) => {
    answered++;
    if (reply.subarray(0, 16).includes('"error"')) refused++;
    ask();
  });
  socket.on("error", () => socket.terminate());
  socket.on("close", () => delay(100).then(() => keepAsking(first)));
}

async function keepCalling(path, body) {
  const agent = new Agent({ keepAlive: true, localAddress: OWN_ADDRESS });
  for (;;) {
    const status = await new Promise((resolve) => {
      request({ host: HOST, port, path, agent, method: body ? "POST" : "GET" }, (response) =>
        response.resume().on("close", () => resolve(response.statusCode)),
      )
        .on("error", resolve)
        .end(body);
    });
    answered++;
    if (status !== 200) refused++;
    await delay(5);
  }
}

function finish() {
  console.log(`it had ${answered} answers, ${refused} of them refusals`);
  process.exit();
}

for (let i = 0; i < sockets; i++) keepAsking(i);
keepCalling("/");
keepCalling("/api/leaderboard");
keepCalling("/api/import", Buffer.alloc(16 << 20, "*"));
console.log("asking");
process.stdin.resume().on("end", finish);
setTimeout(finish, 120_000);
