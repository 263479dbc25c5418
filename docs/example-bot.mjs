// Races one round in the room of an invite link:
//
//     npm install ws
//     node example-bot.mjs 'http://127.0.0.1:8080/#/race/K7QM2X'
import { createRequire } from "node:module";

const WebSocket = createRequire(import.meta.url)("ws");
const [address, race] = process.argv[2].split("#/race/");
const socket = new WebSocket(`${address.replace("http", "ws")}ws`);
const send = (op, fields) => socket.send(JSON.stringify({ op, ...fields }));
let me;
let cells = [];

/** Opens a cell that one number proves safe, or else guesses. It keeps its flags to itself. */
function move() {
  const covered = (cell) => cell.face === ".";
  for (let progress = true; progress; ) {
    progress = false;
    for (const cell of cells.flat().filter(({ face }) => /\d/.test(face))) {
      const around = cells
        .slice(Math.max(cell.y - 1, 0), cell.y + 2)
        .flatMap((row) => row.slice(Math.max(cell.x - 1, 0), cell.x + 2));
      const unknown = around.filter(covered);
      const missing = cell.face - around.filter(({ face }) => face === "X").length;
      if (unknown.length === 0) continue;
      if (missing === 0) return send("reveal", unknown[0]);
      if (missing < unknown.length) continue;
      for (const mine of unknown) mine.face = "X";
      progress = true;
    }
  }
  send("reveal", cells.flat().find(covered));
}

const handlers = {
  welcome({ player }) {
    me = player.id;
    send("race_join", { race });
    send("race_ready", { ready: true });
  },
  game({ rows, status }) {
    cells = rows.map((row, y) => [...row].map((face, x) => ({ x, y, face })));
    if (status === "playing") move();
  },
  update({ changes, status }) {
    for (const [x, y, run] of changes) for (const [i, face] of [...run].entries()) cells[y][x + i].face = face;
    if (status === "playing") move();
  },
  race({ phase, players }) {
    const rank = players.find(({ id }) => id === me)?.rank;
    if (phase !== "finished" || !rank) return;
    console.log(`Finished in place ${rank} of ${players.length}`);
    socket.close();
  },
  error({ code, message, retry_ms }) {
    if (code === "frozen") return setTimeout(move, retry_ms);
    console.error(message);
    if (!cells.length) socket.close();
  },
};

socket.on("open", () => send("hello", { protocol: 1, name: "Example bot", bot: true }));
socket.on("message", (data) => {
  const message = JSON.parse(data);
  handlers[message.type]?.(message);
});
