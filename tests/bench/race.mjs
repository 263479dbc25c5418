// Whole races in a full room.
import { latency, measure, withServer } from "./support.mjs";

console.log("100 racers at 10 moves a second, with 200 spectators:");
for (let round = 0; round < 3; round++) {
  const run = await withServer({}, (server) => measure(server, "race", 100, 10, 200));
  console.log(
    `  ${run.moves} moves: ${latency(run)}; boards within ${run.boardSpread.toFixed(2)} ms;`,
    `${(run.cpu / run.ms / 1000).toFixed(2)} cores`,
  );
}
