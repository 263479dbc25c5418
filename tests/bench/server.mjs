// The cost of a move, with storage on. usage: node server.mjs [cost|crowd|greedy]...
import { latency, launch, measure, median, residentKiB, runParts, withServer } from "./support.mjs";

const ROUNDS = 5;

function playGames(players, rate, seconds) {
  return withServer({}, async (server) => {
    const idle = residentKiB(server.child);
    const figures = await measure(server, "games", players, rate, seconds);
    return { ...figures, kibEach: (figures.residentKiB - idle) / players };
  });
}

async function baseline(program, mode, ...numbers) {
  const { child, line } = launch(program);
  const figures = await measure({ child, port: await line() }, mode, ...numbers);
  child.kill();
  return figures;
}

// The three take turns, so that a change in the machine's mood touches them all.
async function cost() {
  const load = [200, 0, 4];
  const peers = {
    Minewire: () => playGames(...load),
    "Asio TCP echo": () => baseline("tcp_echo", "tcp", ...load),
    "Node ws": () => baseline("ws_peer.mjs", "websocket", ...load),
  };
  const runs = Object.fromEntries(Object.keys(peers).map((name) => [name, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const name in peers) runs[name].push(await peers[name]());
  }
  console.log(`200 players with one move in flight each, median of ${ROUNDS} runs:`);
  const cpuOf = (name) => median(runs[name].map((run) => run.cpuPerMove));
  for (const name in peers) {
    const rate = median(runs[name].map(({ moves, ms }) => (1000 * moves) / ms)).toFixed(0);
    const ratio = name === "Minewire" ? "" : `; Minewire takes ${(cpuOf("Minewire") / cpuOf(name)).toFixed(2)} of that`;
    console.log(`  ${name}: ${rate} moves a second, ${cpuOf(name).toFixed(1)} µs of CPU each${ratio}`);
  }
}

async function crowd() {
  for (const [rate, pace] of [
    [1, "at one move a second"],
    [0, "with one move in flight each"],
  ]) {
    for (const players of [1000, 10000]) {
      const run = await playGames(players, rate, rate ? 20 : 10);
      console.log(`${players} players ${pace}: ${run.moves} moves, all answered; ${latency(run)}`);
      console.log(`  ${run.cpuPerMove.toFixed(1)} µs of CPU a move, ${run.kibEach.toFixed(1)} KiB a player`);
    }
  }
}

async function greedy() {
  for (const connections of [1, 250]) {
    await withServer({ limits: true }, async (server) => {
      const rival = launch("greedy.mjs", server.port, connections);
      await rival.line();
      const run = await measure(server, "games", 10, 20, 15);
      rival.child.stdin.end();
      console.log(`Beside a client at every limit on ${connections} WebSockets: ${latency(run)}`);
      console.log(`  ${await rival.line()}; the server used ${(run.cpu / run.ms / 1000).toFixed(2)} cores`);
    });
  }
}

await runParts({ cost, crowd, greedy });
