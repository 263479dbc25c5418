// A full arena, from its start. Beginner's short rounds give the most pairings, boards and standings.
import { latency, measureWith, withServer } from "./support.mjs";

const run = await withServer({}, (server) => measureWith("arena_load", server, "beginner", 1000, 5, 45));
console.log("An arena of 1,000 players at 5 moves a second, on no-guess Beginner boards:");
console.log(
  `  ${run.moves} moves in ${run.rounds} rounds: ${latency(run)};`,
  `${(run.cpu / run.ms / 1000).toFixed(2)} cores, ${(run.residentKiB / 1024).toFixed(0)} MiB`,
);
