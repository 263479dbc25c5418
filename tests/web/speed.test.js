import assert from "node:assert/strict";
import { test } from "node:test";
import { openedBy, outcome } from "../../web/src/features/ghost/progress";
import { summarise, withGame } from "../../web/src/features/solo/sitting";
import { loadLanguage } from "../../web/src/i18n/i18n";
import { againstOwnBest, paceText, ranksText } from "../../web/src/shared/game/standing";

const MINUTE = 60000;
const board = (game, mines = 10) => ({ game, width: 9, height: 9, mines, no_guess: false });
const win = (time_ms, unranked) => ({ status: "won", time_ms, unranked });

test("a sitting counts each game once, and times only unaided wins on the same kind of board", () => {
  const events = [
    [board("a")],
    [board("a"), win(8000)],
    [board("a"), win(8000)],
    [board("abandoned")],
    [board("b"), { status: "lost", time_ms: 100 }],
    [board("c"), win(1000, "help")],
    [board("other", 11), win(500, "custom")],
    [board("d"), win(5000)],
    [board("shown")],
  ];
  const sitting = events.reduce((games, [info, result], i) => withGame(games, info, result, i * MINUTE), []);
  const summary = { played: 5, won: 3, times: { bestMs: 5000, meanMs: 6500 } };
  assert.deepEqual(summarise(sitting, board("shown"), 9 * MINUTE), summary);
  assert.equal(summarise(sitting, board("next"), 9 * MINUTE).played, 6);

  assert.equal(summarise(sitting, board("next"), 39 * MINUTE).played, 0);
  assert.equal(withGame(sitting, board("next"), undefined, 39 * MINUTE).length, 1);
  assert.equal(withGame(sitting, board("shown"), win(1), 99 * MINUTE).length, 7, "a long game is no break");
});

test("a win is told how it stands, and a loss what its pace would have made", async () => {
  await loadLanguage("en");
  const told = (personal_best, previous_ms) =>
    againstOwnBest({ time_ms: 9000, standing: { personal_best, previous_ms } });
  assert.deepEqual(
    [told(true), told(true, 9412), told(false, 8000), told(false)],
    ["Personal best!", "Personal best by 0.412 s!", "Your best is 8.000 s.", undefined],
  );
  assert.equal(ranksText({ rank: { day: 1, week: 20, all: 100001 } }), "#1 today, #20 this week, #100000+ of all time");
  assert.equal(ranksText({ rank: { day: 3 } }), "#3 on this board");

  const loss = { status: "lost", time_ms: 20000, bbbv: 150, solved_bbbv: 40 };
  assert.equal(paceText(loss), "At this pace: 75.0 s for the board.");
  for (const odd of [
    { status: "won" },
    { time_ms: 0 },
    { solved_bbbv: 1 },
    { solved_bbbv: undefined },
    { played_bbbv: 5 },
  ]) {
    assert.equal(paceText({ ...loss, ...odd }), undefined, JSON.stringify(odd));
  }
});

test("against a ghost, getting further counts first and then time", () => {
  const run = (status, time_ms, opened) => ({
    status,
    time_ms,
    progress: [
      [0, 9],
      [time_ms, opened],
    ],
  });
  const [cleared, blown] = [run("won", 5000, 71), run("lost", 1000, 30)];
  assert.deepEqual(
    [-1, 0, 4999, 5000].map((time) => openedBy(cleared, time)),
    [0, 9, 9, 71],
  );
  const pairs = {
    faster: [run("won", 4999, 71), cleared],
    slower: [run("won", 5001, 71), cleared],
    further: [cleared, blown],
    behind: [blown, cleared],
    level: [run("lost", 2000, 30), blown],
  };
  for (const [expected, pair] of Object.entries(pairs)) assert.equal(outcome(...pair), expected);
});
