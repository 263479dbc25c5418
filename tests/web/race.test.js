import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { timeTicks, tracePath } from "../../web/src/features/race/plot";
import { checkCode, nextPledge } from "../../web/src/shared/room/commitment";
import { readRaceCode } from "../../web/src/shared/room/invitation";

const message = (phase, code, race = "K7QM2X") => ({
  race,
  phase,
  commitment: code && createHash("sha256").update(code).digest("hex"),
});
const GAP = true;

test("a board code is checked against the commitment of its own countdown", () => {
  const cases = [
    ["kept", "A", [message("countdown", "A")], [message("running", "A"), GAP], [message("finished", "A"), GAP]],
    ["broken", "B", [message("countdown", "A")], [message("countdown", "B")], [message("finished", "B")]],
    ["kept", "B", [message("countdown", "A")], [message("lobby")], [message("countdown", "B")]],
    ["kept", "B", [message("countdown", "A")], [message("countdown", "B"), GAP]],
    ["unseen", "A", [message("running", "A")], [message("finished", "A")]],
    ["unseen", "B", [message("countdown", "A")], [message("finished", "B"), GAP]],
    ["unseen", "B", [message("countdown", "A")], [message("finished", "B", "OTHER2")]],
  ];
  for (const [index, [expected, code, ...messages]] of cases.entries()) {
    const pledge = messages.reduce((held, [race, afterGap]) => nextPledge(held, race, afterGap), undefined);
    assert.equal(checkCode(code, pledge), expected, `case ${index}`);
  }
});

test("a race code is read in any spelling, and out of a link", () => {
  for (const text of ["K7QM2X", " k7q m2x\n", "k7q-m2x", "Ｋ７ＱＭ２Ｘ", "http://a-b:8080/x/#/race/k7qm2x?watch=1"]) {
    assert.equal(readRaceCode(text), "K7QM2X", text);
  }
});

test("a code is read out of a link that has a preview, also under a proxy's path", () => {
  assert.equal(readRaceCode("https://example.org/race/mines/event/h4wq9c"), "H4WQ9C");
  assert.equal(readRaceCode("https://example.org/race/K7QM2X?watch=1"), "K7QM2X");
});

test("the time axis has a few round ticks that cover the race", () => {
  assert.deepEqual(timeTicks(0), [0, 1]);
  assert.deepEqual(timeTicks(23400), [0, 5, 10, 15, 20, 25]);
  assert.deepEqual(timeTicks(7200000), [0, 1200, 2400, 3600, 4800, 6000, 7200]);
});

test("a trace is drawn in steps, and stays flat to the end of its game", () => {
  const trace = [
    [1000, 0.25],
    [6000, 0.5],
  ];
  assert.equal(tracePath(trace, 8000, 10000), "M0 100H10V75H60V50H80");
  assert.equal(tracePath([], 500, 1000), "M0 100H50");
});
