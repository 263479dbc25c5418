// A baseline: Node's `ws` parses each request and answers with a typical update, and plays no game. Prints its port.
import { WebSocket } from "../e2e/support/client.mjs";

const server = new WebSocket.WebSocketServer({ host: "127.0.0.1", port: 0 }, () => console.log(server.address().port));
server.on("connection", (socket) => {
  socket.on("error", () => socket.terminate());
  socket.on("message", (data) => {
    const { x = 0, y = 0, id } = JSON.parse(data);
    const changes = [[x, y, "1"]];
    socket.send(JSON.stringify({ type: "update", changes, status: "playing", mines_left: 99, elapsed_ms: 1234, id }));
  });
});
