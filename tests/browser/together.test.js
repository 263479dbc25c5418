import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { PHONE, Site } from "./support/harness.js";
import { eventually } from "./support/player.js";
import { openByMouse, openRoom, scout, seated, started, stillCovered } from "./support/racing.js";

const site = new Site();

describe("playing together", { concurrency: 2 }, () => {
  before(site.start);
  after(site.stop);

  test("a friend's pointer, flag and mine show as theirs, and the result and the replay have everyone's share", async (t) => {
    const [{ safe, mines }, { host, hash }] = [await scout(t, site), await openRoom(t, site, { mode: "coop" })];
    await host.ask("race_start");
    const player = await site.visit(t, { hash });
    await started(player);

    await host.ask("point", { ...mines[0], look: true });
    await eventually(() => player.text(".pointer"), "A · Hedy");
    await eventually(() => player.text(".joint-status"), /Hedy says: look at row/);
    await host.ask("flag", mines[0]);
    await host.ask("reveal", mines[1]);
    await eventually(() => player.text(".lives"), "2 lives");
    await player.click(mines[2].x, mines[2].y, "right");
    await player.sees(mines[2].x, mines[2].y, "flagged, by player B");
    await host.event("pointers", ({ at }) => at[0][1] === mines[2].x && at[0][2] === mines[2].y);
    await player.isUsable();

    await player.page.reload();
    await started(player);
    await player.sees(mines[0].x, mines[0].y, "flagged, by player A");
    await openByMouse(player, stillCovered(player, safe));
    const hedys = () => player.page.locator(".shares tr", { hasText: "Hedy" }).locator("td").allInnerTexts();
    await eventually(hedys, ["0", "0", "1", "1"]);
    await player.isUsable();
    await player.link("Replay").click();
    await player.page.locator(".stage").waitFor();
    await eventually(hedys, ["0", "0", "1", "1"]);
  });

  test("on a phone, a host chooses Together, and finds their way on a large board by the map", async (t) => {
    const player = await site.visit(t, { hash: "/race", ...PHONE });
    await player.page.getByLabel("Level").first().selectOption({ label: "Expert" });
    await player.button("Create a race").click();
    await seated(player);
    await player.button("Together").click();
    await player.button("Start the game").click();
    await started(player);
    assert.equal(await player.hasInView(0, 0), false);
    await player.page.locator(".mini-map").tap({ position: { x: 2, y: 2 } });
    await eventually(() => player.hasInView(0, 0), true);

    await player.button("Look here").tap();
    await player.page.touchscreen.tap(...(await player.centres())(1, 1));
    await eventually(() => player.sent.some(({ look }) => look), true);
    assert.deepEqual(
      player.moves().filter((move) => !move.startsWith("point")),
      [],
    );
    await player.isUsable();

    await player.button("Leave").click();
    await player.page.goto(site.url);
    await eventually(() => player.last("game").kind, "solo");
  });
});
