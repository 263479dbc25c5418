import assert from "node:assert/strict";
import { test } from "node:test";
import { Server, until } from "../e2e/support/server.mjs";
import { Program, runScript } from "./support/program.mjs";
import { Terminal } from "./support/terminal.mjs";

/** A provably safe cell of a position as it is shown, and a covered one that is not. */
async function answersTo(adviser, rows, minesLeft) {
  const cells = rows.join("");
  const mines = Number(minesLeft) + cells.split("F").length - 1;
  const { probabilities } = await adviser.ask("analyze", { rows, mines });
  const find = (safe) => probabilities.findIndex((chance, index) => cells[index] === "." && (chance === 0) === safe);
  const [right, wrong] = [true, false].map(find).map((index) => ({ x: index % 9, y: Math.floor(index / 9) }));
  return { right, wrong };
}

test("the full screen drills a pattern, shows its proof, and goes back to the game", async (t) => {
  const server = await Server.during(t);
  const adviser = await server.player();
  const terminal = new Terminal(t, ["--server", server.url, "--level", "intermediate", "--grade", "medium"]);
  await terminal.shows(/no guessing \(medium\)/);
  await terminal.press("G", /no guessing \(hard\)/);
  const answers = async () => answersTo(adviser, terminal.rows, terminal.text.match(/Mines (\d+)/)[1]);

  await terminal.press("e", /Puzzle rating 1500\?/);
  await terminal.press("m", /no mistakes/);
  await terminal.press("4", /Drill: 1-2-1/);
  terminal.click("left", (await answers()).wrong);
  await terminal.shows(/Wrong/);
  await terminal.press("i i", /\+ safe/);
  assert.match(terminal.text, /The 1-2-1 pattern/);

  await terminal.press("e", /1-2-1: 0 of 1 right/);
  await terminal.press("r", /Puzzle rated \d+/);
  terminal.click("left", (await answers()).right);
  await terminal.shows(/Right\. Your rating is \d+\? \(\+\d+\)/);
  await terminal.press("Escape", /Intermediate 16x16/);
  await terminal.quit();
});

test("line mode plays a run to its last life", async (t) => {
  const server = await Server.during(t);
  const adviser = await server.player();
  const program = new Program(t, ["--server", server.url, "puzzle", "run"]);
  for (const [done, kind] of ["right", "wrong", "right", "wrong", "wrong"].entries()) {
    const [, minesLeft] = await until(() => [...program.out.matchAll(/Mines left: (\d+)/g)][done]);
    const { x, y } = (await answersTo(adviser, program.boards[done], minesLeft))[kind];
    program.type(`answer ${x} ${y}`);
  }
  const { out, err } = await program.finish("answer 0 0\nprogress\n");
  assert.match(
    out,
    /Proof: safe at \d \d.*The run is over: 2 solved\. A personal best!\nPuzzle rating 1500\?\. Best run 2/s,
  );
  assert.equal(err, "line 6: no puzzle waits for an answer; type puzzle\n");
});

test("an unknown theme ends the program with the list of themes", async (t) => {
  const { status, err } = await runScript(t, ["--server", (await Server.during(t)).url, "puzzle", "121"], "");
  assert.equal(status, 1);
  assert.match(err, /single, 1-1, 1-2, 1-2-1, 1-2-2-1, chain, count, mine/);
});
