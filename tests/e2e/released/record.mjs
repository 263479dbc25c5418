// Prints fixtures/released-replies.jsonl. usage:
// MINEWIRE_EARLIER_RELEASE=1 MINEWIRE_SERVER=THE_RELEASED_PROGRAM node record.mjs
import { Server } from "../support/server.mjs";
import { SCENES } from "./script.mjs";
import { normalise, Transcript } from "./transcript.mjs";

process.env.MINEWIRE_EARLIER_RELEASE = "1";

for (const [scene, play] of Object.entries(SCENES)) {
  const log = new Transcript(await Server.start());
  await play(log);
  await log.server.stop();
  for (const step of normalise(log.steps)) console.log(JSON.stringify([scene, ...step]));
}
