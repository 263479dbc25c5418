import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { LANGUAGES } from "../../web/src/i18n/i18n";
import { PHONE, Site } from "./support/harness.js";
import { eventually } from "./support/player.js";
import { openRoom } from "./support/racing.js";

const site = new Site();
const SCREENS = [
  { width: 800, height: 360 },
  { width: 360, height: 640 },
  { width: 390, height: 844 },
];
const PLAYING = [".digits", ".board", ".tools .segmented"];
/** Too wide for a phone. A tap at the top left opens four columns, and the first hint is a long one, about two numbers. */
const LAYOUT = Array.from({ length: 14 }, (_, y) => (y % 3 === 1 ? "....*" : ".....") + (y % 2 ? "*" : ".").repeat(25));

/** What is wrong with the screen: any of `selectors` that is missing, cut off or over another, or a page that scrolls. */
function faultsOn(selectors) {
  const faults = [];
  const seen = [];
  for (const selector of selectors) {
    const elements = [...document.querySelectorAll(selector)];
    if (elements.length === 0) faults.push(`no ${selector}`);
    for (const element of elements) {
      const { left, top, right, bottom, width } = element.getBoundingClientRect();
      if (!width || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight)
        faults.push(`${selector} is cut off`);
      const over = seen.find((box) => left < box.right && box.left < right && top < box.bottom && box.top < bottom);
      if (over) faults.push(`${selector} is over ${over.selector}`);
      seen.push({ selector, left, top, right, bottom });
    }
  }
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  if (scrollWidth > clientWidth || scrollHeight > clientHeight)
    faults.push(`the page is ${scrollWidth}×${scrollHeight}`);
  return faults;
}

/** With MINEWIRE_PICTURES set to a folder, a picture of each screen goes there. */
async function fitsEveryScreen(player, name, selectors, alsoCheck) {
  for (const screen of SCREENS) {
    await player.page.setViewportSize(screen);
    const label = `${name}-${screen.width}x${screen.height}`;
    await eventually(async () => [label, await player.page.evaluate(faultsOn, selectors)], [label, []]);
    await alsoCheck?.();
    const folder = process.env.MINEWIRE_PICTURES;
    if (folder) await player.page.screenshot({ path: `${folder}/${label}.png`, scale: "css" });
  }
}

const OPTIONS = { ...PHONE, reducedMotion: "reduce" };

describe("a phone, both ways up", () => {
  before(site.start);
  after(site.stop);

  for (const locale of LANGUAGES) {
    test(`shows the counters, the board, the switch, a hint and the result together in ${locale}`, async (t) => {
      const { hints } = JSON.parse(readFileSync(`web/src/i18n/core/${locale}.json`, "utf8"));
      const player = await site.play(t, { ...OPTIONS, locale });
      await fitsEveryScreen(player, `${locale}-ready`, [...PLAYING, ".levels", ".caption", ".words .toggle"]);

      await player.page.goto(`${site.url}#/?layout=${LAYOUT.join("-").replaceAll("*", "x").replaceAll(".", "o")}`);
      await eventually(() => player.last("game").width, 30);
      await player.keys("Space Space PageDown End");
      await player.button(hints.hint).tap();
      await player.button(hints.answer).tap();
      const { x, y, phrase } = player.last("hint");
      assert.equal(phrase.key, "pair_safe");
      await fitsEveryScreen(player, `${locale}-hint`, [...PLAYING, ".help-card"], () =>
        eventually(() => player.hasInView(x, y), true),
      );

      await player.keys("PageDown End Space");
      await fitsEveryScreen(player, `${locale}-result`, [
        ".digits",
        ".board",
        ".result-verdict",
        ".stats",
        ".result .button",
      ]);
    });
  }

  test("a hint moves no cell", async (t) => {
    const player = await site.play(t, { ...OPTIONS, viewport: SCREENS[1], hash: "/?level=beginner&seed=still" });
    await player.keys("Space Space");
    await eventually(() => player.last("update")?.status, "playing");
    const corner = async () => (await player.centres())(8, 8);
    const before = await corner();
    await player.button("Hint").tap();
    await player.page.locator(".help-card").waitFor();
    assert.deepEqual(await corner(), before);
  });

  test("shows the daily board and a race with their counters and switch", async (t) => {
    const player = await site.visit(t, { ...OPTIONS, hash: "/daily", locale: "es" });
    await player.page.locator(".daily-attempt .primary").tap();
    await fitsEveryScreen(player, "daily", [...PLAYING, ".words"]);

    const { host, hash } = await openRoom(t, site, { width: 16, height: 16, mines: 40 });
    await player.page.goto(`${site.url}#${hash}`);
    await eventually(() => player.last("race")?.players.length, 2);
    await host.ask("race_start");
    await eventually(() => player.last("game").kind, "race");
    await fitsEveryScreen(player, "race", [...PLAYING, ".lanes"]);
  });
});
