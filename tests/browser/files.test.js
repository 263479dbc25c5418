import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { SMALL } from "./support/boards.js";
import { PHONE, Site } from "./support/harness.js";
import { eventually } from "./support/player.js";
import { playMoves, rival } from "./support/rivals.js";

const site = new Site();
const findings = (player) => () => player.text(".findings");
const saved = async (player) => String((await player.saves(player.button("Save .mine"))).bytes);
const analyses = (player) => player.sent.filter(({ op }) => op === "analyze").length;

/** Drops a file of these bytes, or of this many zeros, on the page. */
const drop = (player, name, content) =>
  player.page.locator("header").evaluate(
    (target, [name, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(content)], name));
      target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, content],
  );

const paste = (player, text) =>
  player.page.getByRole("grid").evaluate((target, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

describe("files and analysis", () => {
  before(site.start);
  after(site.stop);

  test("a replay's link is one that has a preview, and opens the replay when it is pasted", async (t) => {
    const game = await playMoves(await rival(t, site), SMALL, "reveal 4,1");
    const player = await site.visit(t, { hash: `/game/${game}` });
    await player.button("Share the replay").click();
    const link = await player.page.getByLabel("Link to the replay").inputValue();
    assert.equal(link, `${site.url}game/${game}`);
    await player.keys("Escape");
    await player.page.goto(`${site.url}#/analysis`);
    await paste(player, link);
    await eventually(() => player.page.url(), `${site.url}#/game/${game}`);
  });

  test("a game's export, dropped on the page, is played back, reviewed and retried", async (t) => {
    const moves = "reveal 0,0 flag 4,1 reveal 4,4";
    const game = await playMoves(await rival(t, site, { name: "<i>Ada</i>" }), SMALL, moves);
    const player = await site.visit(t, { hash: `/game/${game}?made=2` });
    assert.equal(await saved(player), "6x5x2\n0001HH\n0001FH\n0001HH\n0001HH\n0001HH\n");
    const { name, bytes } = await player.saves(player.link("EVF"));
    assert.match(name, /\.evf$/);

    await drop(player, "<b>game.txt", [...bytes]);
    await eventually(() => player.text(".view-title"), /^<b>game\.txt\s+EVF.*<i>Ada<\/i>/s);
    await eventually(() => player.text(".move-count"), "Move 3 / 3");
    assert.match(await player.text(".side"), /A mistake\..*Game over/s);
    await player.isUsable();
    await player.button("Retry the last move").click();
    await player.page.getByRole("grid").waitFor();
    await player.sees(4, 1, "flagged");
    await player.sees(4, 4, "covered");
    await player.page.goBack();
    await player.page.getByText("From a file, so not ranked.").waitFor();
    await player.page.reload();
    await player.page.getByText("This file is no longer open").waitFor();
  });

  test("a bad file is explained, a huge one is never sent, and pasted hex can be played", async (t) => {
    const uploads = [];
    const prepare = (page) => page.on("request", (request) => request.method() === "POST" && uploads.push(request));
    const player = await site.play(t, { ...PHONE, prepare });
    await drop(player, "huge.avf", 16 * 2 ** 20 + 1);
    await eventually(() => player.text(".file-status"), /huge\.avf\s+Not opened\. The file is larger than 16 MiB/);
    assert.equal(uploads.length, 0);
    await player.page.setInputFiles("[type=file]", { name: "none.avf", mimeType: "", buffer: Buffer.alloc(0) });
    await eventually(() => player.text(".file-status"), /none\.avf\s+Not opened\. The file is empty/);
    await player.isUsable();

    await player.page.getByRole("textbox").fill("04 03 00 02 03 00 03 02");
    await player.button("Open the text").click();
    await eventually(() => player.text(".side .stats"), /^3BV\s+2\s+Openings\s+1\s+Islands\s+1$/);
    await player.button("Play this board").click();
    await player.page.getByRole("grid").waitFor();
    await player.click(0, 0);
    await player.sees(2, 1, "2");
    assert.equal(player.last("game").rankable, false);
  });

  test("a position is pasted, changed by mouse and keys, explained and saved", async (t) => {
    const player = await site.visit(t, { hash: "/analysis" });
    await paste(player, "4x3x2\r\n001H\r\n002H\r\n001H\r\n");
    await eventually(findings(player), /Safe: row 2, column 4\. \w+/);
    await player.sees(3, 0, "covered, known mine, 100% risk");
    await player.click(3, 0, "right");
    await player.keys("ArrowDown 8");
    await eventually(findings(player), /No layout fits this position: the circled number, at row 2, column 4/);
    await eventually(player.cursor, "8, part of the proof, row 2, column 4");
    await player.keys("u");
    await player.button("covered").click();
    await player.hover(0, 0);
    await player.buttons("lc");
    await player.hover(0, 1);
    await player.hover(0, 2);
    await player.buttons("lr");
    await player.page.getByLabel("Width").fill("5");
    await player.keys("Enter");
    await eventually(() => player.page.url(), `${site.url}#/analysis?position=5x3x2-H01FH-H02HH-H01HH`);
    await player.page.reload();
    assert.equal(await saved(player), "5x3x2\nH01FH\nH02HH\nH01HH\n");
  });

  test("a drawing outlasts a press on its tab, and its shared link can be pasted", async (t) => {
    const player = await site.visit(t, { hash: "/analysis?position=3x1x1-HHH" });
    await player.page.getByRole("grid").waitFor();
    await player.click(0, 0);
    await player.link("Analysis").click();
    await player.button("Share this position").click();
    const link = await player.page.getByLabel("Link to this position").inputValue();
    assert.equal(link, `${site.url}#/analysis?position=3x1x1-1HH`);
    await player.keys("Escape");
    await paste(player, " https://elsewhere.example/mines/#/analysis?position=3x1x1-HH1\n");
    await eventually(findings(player), /Safe: row 1, column 1\./);
    await player.button("Undo").click();
    await eventually(findings(player), /Safe: row 1, column 3\./);
  });

  test("pasted links and grids open as boards, and a position without its total asks for one", async (t) => {
    const player = await site.visit(t, { hash: "/open" });
    for (const [text, size] of [
      ["https://elsewhere.example/#/?layout=ooox-oooo-ooox", "4 × 3, 2 mines"],
      ["...*.\n.....\n...*.", "5 × 3, 2 mines"],
      ["?b=53&m=400", "5 × 3, 1 mine"],
    ]) {
      await player.page.getByRole("textbox").fill(text);
      await player.button("Open the text").click();
      await eventually(() => player.text(".view-title"), new RegExp(size));
      await player.link("Open another file").click();
    }
    await player.page.getByRole("textbox").fill("001H\n002H\n001H");
    await player.button("Open the text").click();
    await player.page.getByLabel("All mines").fill("2");
    await player.button("Analyse").click();
    await eventually(findings(player), /Safe: row 2, column 4/);
  });

  test("a set of games is turned through, and a game is saved as EVF 3", async (t) => {
    const client = await rival(t, site);
    const games = [
      await playMoves(client, SMALL, "reveal 4,1"),
      await playMoves(client, SMALL, "reveal 0,0 reveal 4,4"),
    ];
    const player = await site.visit(t, PHONE);
    const set = [0, 0, 0];
    for (const game of games) {
      await player.page.goto(`${site.url}#/game/${game}`);
      await player.page.locator(`a[href*="${game}/export"]`).first().waitFor();
      const { bytes } = await player.saves(player.link("EVF 3"));
      assert.equal(bytes[0], 3);
      set.push(...Buffer.from("game\0"), 0, 0, bytes.length >> 8, bytes.length & 255, ...bytes);
    }
    await drop(player, "evening.evfs", set);
    await player.button("Next game").waitFor();
    await eventually(() => player.text(".move-count"), "Move 1 / 1");
    await player.button("Next game").click();
    await eventually(() => player.text(".move-count"), "Move 2 / 2");
    assert.ok(await player.button("Next game").isDisabled());
    await player.isUsable();
  });

  test("refusals and a file's fault are told in the reader's language", async (t) => {
    const player = await site.visit(t, { hash: "/?width=3&height=3&mines=5&no_guess=1", locale: "zh-CN" });
    const chinese = /^\P{Script=Latin}*\p{Script=Han}\P{Script=Latin}*$/u;
    await eventually(() => player.text(".notice"), chinese);
    assert.match(await player.text(".notice"), /3 × 3/);
    await drop(player, "1", 0);
    await player.page.locator(".file-status.failed").waitFor();
    assert.match(await player.text(".file-status"), chinese);
    assert.match(await player.text(".file-status"), /空/);
  });

  test("analysis asks before it unranks a game, and a finger can draw", async (t) => {
    const player = await site.play(t, { ...PHONE, hash: "/?level=expert", colorScheme: "dark" });
    await player.keys("Space Space");
    await eventually(() => player.last("update")?.status, "playing");
    await player.page.goto(`${site.url}#/analysis?position=3x1x1-HHH`);
    await eventually(findings(player), /that game would not be ranked/);
    await player.page.touchscreen.tap(...(await player.centres())(0, 0));
    await eventually(() => player.page.url(), /position=3x1x1-1HH$/);
    await player.isUsable();
    assert.equal(analyses(player), 0);
    await player.button("Analyse anyway").click();
    await eventually(findings(player), /Safe: row 1, column 3\./);
    await player.link("Play").click();
    await eventually(() => player.last("game").rankable, false);
  });
});
