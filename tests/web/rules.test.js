import assert from "node:assert/strict";
import { test } from "node:test";
import { formatEfficiency, formatRate, formatSeconds, riskPercent } from "../../web/src/lib/format";
import { keyName } from "../../web/src/lib/util";
import { cursorStep } from "../../web/src/shared/input/keys";
import { hold, land, lift, slide } from "../../web/src/shared/input/touch";
import { asLevel, checkSize } from "../../web/src/shared/setup/customSize";
import { boardAddress, linkedGame } from "../../web/src/shared/setup/links";

const finger = (clientX) => ({ clientX, clientY: 0 });
const pressing = land([finger(0)], false);

test("a finger that lifts where it landed taps, or presses long", () => {
  assert.equal(lift(slide(pressing, [finger(6)]), []), "tap");
  assert.equal(lift(hold(pressing), []), "long");
});

test("a touch that wandered, had company or stopped a glide makes no move", () => {
  const wandered = slide(slide(hold(pressing), [finger(30)]), [finger(0)]);
  const gestures = [wandered, hold(land([finger(0), finger(50)], false)), hold(land([finger(0)], true))];
  for (const gesture of gestures) assert.equal(lift(gesture, []), undefined);
  assert.equal(lift(pressing, [finger(50)]), undefined);
});

test("h moves left only while the cursor is in use, and never with Shift", () => {
  assert.deepEqual(cursorStep("h", false, true), { x: -1, y: 0 });
  assert.equal(cursorStep("h", false, false), undefined);
  assert.equal(cursorStep("h", true, true), undefined);
  assert.deepEqual(cursorStep("j", true, false), { x: 0, y: 5 });
});

test("a key is named by its place only where its letter is not Latin", () => {
  const cases = [
    ["Ф", "KeyA", "a"],
    ["х", "BracketLeft", "["],
    ["q", "KeyA", "q"],
    ["ñ", "Semicolon", "ñ"],
    ["F2", "F2", "f2"],
  ];
  for (const [key, code, name] of cases) assert.equal(keyName({ key, code }), name);
});

test("figures are cut off, not rounded", () => {
  assert.deepEqual([formatSeconds(1005), formatSeconds(1999, 2)], ["1.005", "1.99"]);
  assert.deepEqual([formatRate(2, 3000), formatRate(1, 0)], ["0.66", "–"]);
  assert.deepEqual([formatEfficiency(29, 100), formatEfficiency(2, 3)], ["29%", "66%"]);
});

test("a risk reads 0 or 100 only when it is certain", () => {
  assert.deepEqual([0, 1e-9, 0.255, 0.9999, 1].map(riskPercent), [0, 1, 26, 99, 100]);
});

test("the custom form finds the field at fault", () => {
  const faults = (width, height, mines) =>
    Object.entries(checkSize({ width, height, mines })).flatMap(([name, { valid }]) => (valid ? [] : name));
  assert.deepEqual(faults("1", " 2 ", "１"), []);
  assert.deepEqual(faults("255", "255", "65024"), []);
  assert.deepEqual(faults("256", "1e1", "5"), ["width", "height"]);
  for (const mines of ["25", "0", "-1", "2.5", ""]) assert.deepEqual(faults("5", "5", mines), ["mines"]);
  assert.deepEqual(asLevel({ width: 8, height: 8, mines: 10 }), { level: "beginner8" });
});

test("a link gives back its board, and a seed keeps its digits", () => {
  const follow = (address) => linkedGame(new URLSearchParams(address.split("?")[1]));
  for (const board of [{ code: "a+b/c&d" }, { layout: ["*.", ".."] }])
    assert.deepEqual(follow(boardAddress(board)), board);
  assert.equal(follow("/?level=expert&seed=18446744073709551615").seed, "18446744073709551615");
  assert.equal(follow("/?utm=1"), undefined);
});
