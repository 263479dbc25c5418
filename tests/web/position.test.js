import assert from "node:assert/strict";
import { test } from "node:test";
import { gridFromRows } from "../../web/src/shared/board/grid";
import { mineFile, positionQuery, readPosition, resized, rowsOf } from "../../web/src/shared/board/position";

const position = { grid: gridFromRows(["001.", "002.", "001F"]), mines: 2 };

test("a position reads back from its address", () => {
  assert.deepEqual(readPosition(new URLSearchParams(positionQuery(position)).get("position")), position);
});

test("a .mine file holds only what a player could see before the end", () => {
  assert.equal(mineFile({ grid: gridFromRows(["08.F", "?*X!"]), mines: 3 }), "4x2x3\n08HF\nHHFF\n");
});

test("an address keeps a mine that went off, which a file cannot", () => {
  const lost = { grid: gridFromRows(["1X*!"]), mines: 2 };
  assert.deepEqual(rowsOf(readPosition(new URLSearchParams(positionQuery(lost)).get("position")).grid), ["1X.F"]);
});

test("a damaged address gives no position", () => {
  const tooWide = `256x1x1-${"H".repeat(256)}`;
  for (const text of ["", "2x2x1-HH", "2x1x1-H", "2x1x1-H9", "0x0x0", "0x1x0-", "2x1-HH", tooWide]) {
    assert.equal(readPosition(text), undefined, text);
  }
});

test("resizing keeps the top left", () => {
  assert.deepEqual(rowsOf(resized(position, { width: 3, height: 4 }).grid), ["001", "002", "001", "..."]);
  assert.deepEqual(rowsOf(resized(position, { width: 5, height: 1 }).grid), ["001.."]);
});
