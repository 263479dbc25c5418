import assert from "node:assert/strict";
import { test } from "node:test";
import { bestColumns, cellFor } from "../../web/src/features/race/tiling";
import { LEVELS } from "../../web/src/net/protocol";

const SPACE = { width: 860, height: 560, gap: 8, frameWidth: 14, frameHeight: 38 };

test("a wall of any size fits its space", () => {
  for (const board of Object.values(LEVELS)) {
    for (let count = 1; count <= 24; count++) {
      const columns = bestColumns(count, board, SPACE);
      const rows = Math.ceil(count / columns);
      const cell = cellFor(board, SPACE, columns, rows);
      assert.ok(columns * (cell * board.width + 14) + (columns - 1) * 8 <= 860.001, `${count} across`);
      assert.ok(rows * (cell * board.height + 38) + (rows - 1) * 8 <= 560.001, `${count} down`);
    }
  }
});

test("two square boards stand side by side, and two wide ones above each other", () => {
  assert.equal(bestColumns(2, LEVELS.intermediate, SPACE), 2);
  assert.equal(bestColumns(2, LEVELS.expert, SPACE), 1);
});
