import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { phrases } from "../../web/src/help/strings";
import { defineStrings, LANGUAGES, pickLanguage } from "../../web/src/i18n/i18n";

const names = (text) => [...new Set([...text.matchAll(/\{(\w+)/g)].map((match) => match[1]))].sort();

for (const feature of readdirSync("web/src").filter((name) => existsSync(`web/src/${name}/strings.ts`))) {
  test(`every string of ${feature} is in every language, with the same values`, async () => {
    const tables = Object.values(await import(`../../web/src/${feature}/strings.ts`)).map((t) => t.table);
    for (const [key, texts] of tables.flatMap(Object.entries)) {
      assert.equal(texts.filter((text) => text.trim()).length, LANGUAGES.length, key);
      for (const text of texts) assert.deepEqual(names(text), names(texts[0]), key);
      for (const chinese of texts.slice(2)) assert.match(chinese, /\p{Script=Han}/u, key);
    }
  });
}

test("every phrase of the solver is translated, with the numbers that it has", () => {
  const section = readFileSync("docs/solver.md", "utf8").split("## Phrases")[1].split("\n## ")[0];
  const rows = [...section.matchAll(/^\| `(\w+)` \|([^|]*)\|/gm)];
  const documented = rows.map(([, key, numbers]) => [key, (numbers.match(/\w+/g) ?? []).sort()]);
  const translated = Object.entries(phrases.table).map(([key, [english]]) => [key, names(english)]);
  assert.deepEqual(Object.fromEntries(translated), Object.fromEntries(documented));
});

test("words agree with their number, and a value is never read as a pattern", () => {
  const t = defineStrings({ found: ["{name} found {count} {count|mine|mines}"] });
  assert.equal(t("found", { name: "{count}$&", count: 1 }), "{count}$& found 1 mine");
  assert.equal(t("found", { name: "Ada", count: 0 }), "Ada found 0 mines");
});

test("the first known language of the browser is picked", () => {
  const cases = {
    "fr es-MX en": "es",
    zh: "zh-Hans",
    "zh-HK": "zh-Hant",
    "zh-Hans-HK": "zh-Hans",
    "zh-Hant": "zh-Hant",
    de: "en",
  };
  for (const [tags, expected] of Object.entries(cases)) assert.equal(pickLanguage(tags.split(" ")), expected, tags);
});
