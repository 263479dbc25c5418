import assert from "node:assert/strict";
import { test } from "node:test";
import { Server } from "../e2e/support/server.mjs";
import { knownBoard, newUser, Program, runScript } from "./support/program.mjs";
import { Terminal } from "./support/terminal.mjs";

const BOARD = { level: "beginner", no_guess: true };

async function announce(server, settings) {
  const organiser = await server.player({ name: "Olga" });
  const { event } = await organiser.ask("event_create", { name: "Friday cup", countdown_ms: 0, ...settings });
  return { organiser, event };
}

test("a terminal and a script play a series with nothing but moves, while another watches", async (t) => {
  const server = await Server.during(t);
  const settings = { ...BOARD, seed: "cup" };
  const { safe, opened } = await knownBoard(server, settings);
  const { organiser, event } = await announce(server, { ...settings, format: "series", rounds: 2, break_ms: 600_000 });
  const ada = new Terminal(t, ["join", `${server.url}/event/${event}`, "--name", "Ada"]);
  await ada.shows(/Waiting for the organiser.*Friday cup: a series of 2 rounds/s);
  const bob = new Program(t, ["--server", server.url, "join", event.toLowerCase(), "--name", "Bob"]);
  const eve = new Terminal(t, ["--server", server.url]);
  await eve.shows(/Mines 10/);
  eve.type(`rw${event}\n`);
  await eve.shows(/You are watching.*~Ada.*~Bob/s);
  bob.type("say hello all\nstart");
  await ada.shows(/~Bob: hello all/);

  await organiser.ask("event_start", { event });
  await ada.showsRows(opened);
  ada.click("left", ...safe);
  await eve.shows(/round 1.*~Ada +finished.*~Bob +racing/s);
  await eve.press("Tab", /Round 1 of 2 is under way\. You are watching.*Points/s);
  bob.type(safe.map(({ x, y }) => `r ${x} ${y}`).join("\n"));
  await ada.shows(/Round 2 of 2 starts in.*place 1 in [\d.]+ s, 1 point\. You are number 1.* 2 ~Bob +0 /s);
  await bob.says(/Your last round: place 2.*You are number 2 with 0 points/);
  await bob.says(/1\. ~Ada: 1 point\n.*\nRound 2 of 2 starts in/);

  await organiser.ask("event_end", { event });
  await eve.shows(/The event is over, and ~Ada has won/);
  await bob.finish("wait");
  assert.match(bob.out, /The event is over, and ~Ada has won/);
  await ada.shows(/x close/);
  await ada.press("x", /Open every cell/);
  await Promise.all([ada.quit(), eve.quit()]);
});

test("a player pauses in an arena, plays alone, and comes back to be paired", async (t) => {
  const server = await Server.during(t);
  const { organiser, event } = await announce(server, { ...BOARD, format: "arena" });
  const user = newUser();
  assert.match((await runScript(t, ["--server", server.url, "join", event], "pause", user)).out, /You are paused/);
  await organiser.ask("event_join", { event });
  await organiser.ask("event_start", { event });

  const ada = new Terminal(t, ["--server", server.url], user);
  await ada.shows(/left\. You are paused/);
  await ada.press("Escape", /Mines 10.*Press E to see the event/s);
  await ada.press("E p", /Mines 10.*~Olga/s);
  await ada.press("p", /Friday cup \(paused\)/);
  await organiser.event("game");
  await organiser.playOut(await server.player(), 10);
  await ada.shows(/You are paused.*place 2.* 1 ~Olga +2 /s);
  await ada.press("x x", /Minewire {2}Beginner/);
  await organiser.event("event", ({ standings }) => standings[1]?.status === "left");
  await ada.quit();
});

test("a link to no event is refused", async (t) => {
  const server = await Server.during(t);
  const { status, err } = await runScript(t, ["join", `${server.url}/#/event/AAAAAA`], "");
  assert.equal(status, 1);
  assert.match(err, /there is no event/);
});
