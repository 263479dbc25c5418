import assert from "node:assert/strict";
import { test } from "node:test";
import { pending, press, RELEASED, release } from "../../web/src/shared/input/mouse";

const BUTTONS = { l: "left", m: "middle", r: "right", s: "left" };

/** Plays events named as in RAWVF (lc is a left press, lr its release, sc a press with Shift). */
function play(events, onCovered) {
  let mouse = RELEASED;
  const actions = [];
  for (const [button, edge] of events.split(" ")) {
    const [next, action] =
      edge === "c" ? press(mouse, BUTTONS[button], onCovered, button === "s") : release(mouse, BUTTONS[button]);
    mouse = next;
    actions.push(action ?? "-");
  }
  return { mouse, actions: actions.join(" ") };
}

for (const [rule, events, onCovered, expected] of [
  ["left reveals on release", "lc lr", true, "- reveal"],
  ["right flags on press", "rc rr", true, "flag -"],
  ["right on an open cell is a wasted click", "rc rr", false, "- wasted"],
  ["left down, right down, left up chords once", "lc rc lr rr", true, "- - chord -"],
  ["left down, right down, right up chords once", "lc rc rr lr", true, "- - chord -"],
  ["right down, left down, left up chords once", "rc lc lr rr", false, "- - chord -"],
  ["right down, left down, right up chords once", "rc lc rr lr", false, "- - chord -"],
  ["the 1.5 click flags and then chords", "rc lc lr rr", true, "flag - chord -"],
  ["a held right button chords with every left click", "rc lc lr lc lr rr", false, "- - chord - chord -"],
  ["a held left button chords with every right click", "lc rc rr rc rr lr", true, "- - chord - chord -"],
  ["a click after a chord reveals again", "lc rc rr lr lc lr", true, "- - chord - - reveal"],
  ["Shift with left chords", "sc lr lc lr", true, "- chord - reveal"],
  ["middle acts on release", "mc mr", true, "- middle"],
  ["a repeated right press flags once", "rc rc rr", true, "flag - -"],
  ["a release without its press does nothing", "lr rr mr", true, "- - -"],
]) {
  test(rule, () => {
    const { mouse, actions } = play(events, onCovered);
    assert.equal(actions, expected);
    assert.deepEqual(mouse, RELEASED);
  });
}

test("cells look pressed only while a release would act on them", () => {
  const held = ["lc", "rc", "lc rc", "lc rc rr", "lc rc lr", "mc"].map((events) => pending(play(events, true).mouse));
  assert.deepEqual(held, ["reveal", undefined, "chord", undefined, undefined, "middle"]);
});
