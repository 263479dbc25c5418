import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SCENES } from "./released/script.mjs";
import { normalise, Transcript } from "./released/transcript.mjs";
import { FIXTURES, only } from "./support/fixture.mjs";
import { Server } from "./support/server.mjs";

const RECORDED = readFileSync(join(FIXTURES, "released-replies.jsonl"), "utf8").trim().split("\n").map(JSON.parse);

// All that may differ from the first release, scene by scene.
const CORRECTIONS = {
  // These messages list the formats, and there are more of those.
  moves: [
    /export\?format=avi: .body.message .* is .*evf, rawvf, mbf, mine/,
    /import: .body.message .* is .*known formats/,
  ],
  // Points count from the moment that a round ends, so that leaving cannot lose them.
  races: [/^ben race_leave {}: .players.0.score was 0, is 1$/],
};

function* differences(was, is, field) {
  if (typeof was === "object" && typeof is === "object" && was && is) {
    for (const key of Object.keys({ ...was, ...is })) yield* differences(was[key], is[key], `${field}.${key}`);
  } else if (was !== is) {
    yield `${field} was ${JSON.stringify(was)}, is ${JSON.stringify(is)}`;
  }
}

for (const [scene, play] of Object.entries(SCENES)) {
  test(`the first release's answers still hold: ${scene}`, { timeout: 120_000 }, async (t) => {
    const recorded = RECORDED.filter(([name]) => name === scene);
    const log = new Transcript(await Server.during(t));
    await play(log);
    const steps = normalise(log.steps.map((step, i) => ({ ...step, reply: only(step.reply, recorded[i]?.[2]) })));
    assert.deepEqual(
      steps.map(([step]) => step),
      recorded.map(([, step]) => step),
    );
    const found = recorded.flatMap(([, step, reply], i) => [...differences(reply, steps[i][1], `${step}: `)]);
    const isCorrection = (difference) => CORRECTIONS[scene]?.some((pattern) => pattern.test(difference));
    assert.deepEqual(
      found.filter((difference) => !isCorrection(difference)),
      [],
    );
  });
}
