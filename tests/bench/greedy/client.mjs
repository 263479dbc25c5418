// Plays one of the cases against a server on loopback: it gets ready, says so, and begins at the first line of its
// input. It ends with its input, or after two minutes. usage: node client.mjs PORT CASE LONG_GAME_JSON
import { once } from "node:events";
import { Address } from "./address.mjs";
import { CASES, HOARDS } from "./cases.mjs";

const [port, name, longGame] = process.argv.slice(2);
const own = new Address(Number(port), "192.0.2.1");

function finish() {
  console.log(`${own.answers} answers, ${own.refusals} of them refusals`);
  process.exit();
}

async function repeat(task) {
  for (;;) await task();
}

setTimeout(finish, 120_000);
const tasks = await { ...CASES, ...HOARDS }[name](own, JSON.parse(longGame));
console.log("ready");
await once(process.stdin.on("end", finish), "data");
own.answers = own.refusals = 0;
await Promise.all(tasks.map(repeat));
