import assert from "node:assert/strict";
import { test } from "node:test";
import { addDays, chosenDay, formatWait } from "../../web/src/features/daily/days";
import { axisTicks } from "../../web/src/features/records/scale";
import { coveredGrid, withChanges } from "../../web/src/shared/board/grid";
import { countUntil, Timeline } from "../../web/src/shared/playback/timeline";

test("seeking to any move gives the board that playing up to it gives", () => {
  for (const length of [0, 1, 32, 33, 2500]) {
    const moves = Array.from({ length }, (_, i) => ({
      t_ms: i,
      changes: [[(i * 7) % 8, (i * 5) % 9, `${i % 9}F`]],
      mines_left: -i,
    }));
    const timeline = new Timeline({ width: 9, height: 9, mines: 10, moves });
    let grid = coveredGrid(9, 9);
    for (let made = 0; made <= length; made++) {
      assert.deepEqual(timeline.gridAfter(made), grid);
      assert.equal(timeline.minesLeftAfter(made), moves[made - 1]?.mines_left ?? 10);
      grid = withChanges(grid, moves[made]?.changes ?? []);
    }
  }
});

test("moves that share a time are all made at that time", () => {
  const counts = [-1, 0, 4, 5, 9, 99].map((ms) => countUntil([0, 0, 5, 5, 5, 9], ms));
  assert.deepEqual(counts, [0, 2, 2, 5, 6, 6]);
});

test("an axis has round ticks around its values, even when they are all the same", () => {
  assert.deepEqual(axisTicks(41.2, 78), [40, 50, 60, 70, 80]);
  assert.deepEqual(axisTicks(0.11, 0.42), [0.1, 0.2, 0.3, 0.4, 0.5]);
  assert.deepEqual(axisTicks(8, 8), [8, 10]);
  assert.deepEqual(axisTicks(0, 0), [0, 0.5]);
});

test("an address can name only a real day that has ended", () => {
  assert.equal(addDays("2028-03-01", -1), "2028-02-29");
  assert.equal(chosenDay("2026-12-24", "2026-12-25"), "2026-12-24");
  for (const text of [null, "", "2026-12-26", "2026-02-30", "2026-13-01", "yesterday"]) {
    assert.equal(chosenDay(text, "2026-12-25"), "2026-12-25");
  }
});

test("the wait for the next board is zero only when it is over", () => {
  assert.deepEqual([86400000, 3599001, 1, -5].map(formatWait), ["24:00:00", "01:00:00", "00:00:01", "00:00:00"]);
});
