// Races one round in the room of an invite link, or plays a whole event:
//
//     npm install ws
//     node example-bot.mjs 'http://127.0.0.1:8080/#/race/K7QM2X'
//     node example-bot.mjs 'http://127.0.0.1:8080/event/H4WQ9C'
import { createRequire } from "node:module";

const WebSocket = createRequire(import.meta.url)("ws");
const [, address, kind, code] = process.argv[2].match(/^(.*?\/)(?:#\/)?(race|event)\/(\w+)(?:\?|$)/);
const home = `${address.replace("http", "ws")}ws`;
const invite = new URLSearchParams(process.argv[2].split("?")[1]).get("invite"); // a private server's link has one
let socket;
let token;
let me;
let players; // of an event, once it has finished
let cells = [];

const send = (op, fields) => socket.send(JSON.stringify({ op, ...fields }));
const hello = () => send("hello", { protocol: 1, name: "Example bot", bot: true, token, invite });

function connect(url) {
  socket?.removeAllListeners("close").removeAllListeners("message").close();
  socket = new WebSocket(url, { handshakeTimeout: 3000 });
  socket.on("open", hello);
  socket.on("message", (data) => handle(JSON.parse(data)));
  socket.on("error", (error) => console.error(error.message));
  // That server may be gone for good, so start again from the first address.
  socket.on("close", () => setTimeout(connect, 500, home));
}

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

function handle(message) {
  switch (message.type) {
    case "welcome":
      [token, me] = [message.token, message.player.id];
      if (message.game) handle(message.game);
      return send(`${kind}_join`, { [kind]: code });
    case "game":
      cells = message.rows.map((row, y) => [...row].map((face, x) => ({ x, y, face })));
      return message.status === "playing" && move();
    case "update":
      for (const [x, y, run] of message.changes)
        for (const [i, face] of [...run].entries()) cells[y][x + i].face = face;
      return message.status === "playing" && move();
    case "event":
      if (message.phase === "finished") players = message.players;
      return;
    case "event_place":
      return players && quit(`Finished in place ${message.you.rank} of ${players}`, 0);
    case "race": {
      // An event's rounds begin by themselves.
      if (message.event) return;
      const { ready, rank } = message.players.find(({ id }) => id === me);
      if (message.phase === "lobby" && !ready) send("race_ready", { ready: true });
      return rank && quit(`Finished in place ${rank} of ${message.players.length}`, 0);
    }
    case "error":
      if (message.code === "moved") return connect(message.url);
      if (message.code === "frozen") return setTimeout(move, message.retry_ms);
      if (message.retry_ms !== undefined) return socket.close();
      if (message.key === "event_finished") return quit("The event is over", 0);
      return ["game_over", "not_allowed"].includes(message.code) || quit(message.message, 1);
    case "replaced":
    case "kicked":
    case "event_kicked":
      return quit(`The bot was ${message.type.replace("event_", "")}`, 1);
  }
}

function quit(text, status) {
  console.log(text);
  process.exit(status);
}

connect(home);
