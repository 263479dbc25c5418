import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { IntlMessageFormat } from "intl-messageformat";
import { LANGUAGES, loadLanguage, pickLanguage, strings } from "../../web/src/i18n/i18n";
import { catalogue } from "./catalogue";

const valuesIn = (parts) =>
  parts.flatMap(({ type, value, options = {} }) => [
    ...(type !== 0 && value ? [value] : []),
    ...Object.values(options).flatMap((option) => valuesIn(option.value)),
  ]);
/** The values that a message needs. Throws if it is not valid ICU MessageFormat. */
const names = (text) => [...new Set(valuesIn(new IntlMessageFormat(text, "en").getAst()))].sort();

const messages = (language) =>
  Object.entries(catalogue(language)).flatMap(([group, texts]) =>
    Object.entries(texts).map(([key, text]) => [`${group}.${key}`, text]),
  );
const shape = (language) => Object.fromEntries(messages(language).map(([key, text]) => [key, names(text)]));

for (const language of LANGUAGES) {
  test(`the catalogue ${language} has every message, with the same values`, () => {
    assert.deepEqual(shape(language), shape("en"));
    for (const [key, text] of messages(language)) {
      assert.match(text, language.startsWith("zh") ? /\p{Script=Han}/u : /\S/, key);
    }
  });
}

test("every phrase of the solver is translated, with the numbers that it has", () => {
  const section = readFileSync("docs/solver.md", "utf8").split("## Phrases")[1].split("\n## ")[0];
  const rows = [...section.matchAll(/^\| `(\w+)` \|([^|]*)\|/gm)];
  const documented = rows.map(([, key, numbers]) => [key, (numbers.match(/\w+/g) ?? []).sort()]);
  const translated = Object.entries(catalogue("en").phrases).map(([key, english]) => [key, names(english)]);
  assert.deepEqual(Object.fromEntries(translated), Object.fromEntries(documented));
});

test("words agree with their number, and a value is never read as a pattern", async () => {
  const t = strings("solo");
  await loadLanguage("es");
  assert.equal(t("size", { width: "{mines}$&", height: "<b>", mines: 1 }), "{mines}$& × <b> · 1 mina");
  await loadLanguage("en");
  assert.equal(t("size", { width: 9, height: 9, mines: 0 }), "9 × 9 · 0 mines");
});

test("the first known language of the browser is picked", () => {
  const cases = {
    "fr es-MX en": "es",
    zh: "zh-Hans",
    "zh-HK": "zh-Hant",
    "zh-Hans-HK": "zh-Hans",
    "zh-Hant": "zh-Hant",
    de: "en",
    "es-MX@posix": "es",
    "* zh-TW.UTF-8": "zh-Hant",
  };
  for (const [tags, expected] of Object.entries(cases)) assert.equal(pickLanguage(tags.split(" ")), expected, tags);
});
