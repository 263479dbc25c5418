import assert from "node:assert/strict";
import { test } from "node:test";
import { PathSampler } from "../../web/src/shared/input/pointerPath";
import { PointerTrack } from "../../web/src/shared/playback/pointer";

function sampled(...stamps) {
  const sampler = new PathSampler();
  for (const stamp of stamps) sampler.add(stamp, stamp / 16, -0.01);
  return sampler;
}

test("a path runs from the last place before the start to the first after the end", () => {
  assert.deepEqual(sampled(10, 90, 150, 320, 400).take(100, 200), [
    [0, 90, -1],
    [50, 150, -1],
    [200, 320, -1],
  ]);
});

test("times never go back, though the guess at the clock does", () => {
  const sampler = sampled(500);
  assert.equal(sampler.take(100)[0][0], 400);
  assert.equal(sampler.isDue(510), false);
  sampler.add(540, 1e9, 0);
  assert.deepEqual(sampler.take(200), [[400, 32767, 0]]);
});

test("a replayed pointer glides between near points, and rests through a long gap", () => {
  const track = new PointerTrack([
    [10, 0, 0],
    [50, 40, 0],
    [1050, 40, 60],
  ]);
  assert.equal(track.at(0), undefined);
  assert.deepEqual(track.at(20), { x: 10, y: 0 });
  assert.deepEqual(track.at(900), { x: 40, y: 0 });
  assert.deepEqual(track.at(1020), { x: 40, y: 30 });
  assert.deepEqual(
    track.between(20, 2000).map(({ x, y }) => `${x},${y}`),
    ["10,0", "40,0", "40,60", "40,60"],
  );
});
