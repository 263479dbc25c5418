import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { LANGUAGES, loadLanguage, stringsOf } from "../../web/src/i18n/i18n";
import { RequestError } from "../../web/src/net/connection";
import { errorText } from "../../web/src/shared/page/notices";
import { catalogue, PARTS } from "./catalogue";

const { causes } = catalogue("en");
for (const part of PARTS) stringsOf(part);
const sources = ["common", "server"].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => /\.[ch]pp$/.test(path))
    .map((path) => readFileSync(join(folder, path), "utf8")),
);

/** A key, and after it either its English message or the list of its arguments. */
const KEYED = /(?:Key|Fault \w+\{)\{"(\w+)"\},?(?:\s*\{(.*)\}|((?:\s*(?:R"\(.*?\)"|"(?:\\.|[^"\\])*"))*))/g;

/** Each key that the server can send, and how many arguments it has. A file's begin with its format. */
const keys = sources.flatMap((text) =>
  [...text.matchAll(KEYED)].map(([, key, list, message]) => {
    const given = list?.split(",") ?? message.match(/\{[^{}]*\}/g) ?? [];
    return { key, count: given.length + Number(key.startsWith("file_")) };
  }),
);

test("the catalogue has a cause for every key in the server's sources, and no other", () => {
  assert.deepEqual(Object.keys(causes).sort(), [...new Set(keys.map(({ key }) => key))].sort());
});

for (const language of LANGUAGES) {
  test(`every refusal can be told in ${language}, without the server's words or a field's name`, async () => {
    await loadLanguage(language);
    const refusals = keys.map(({ key, count }) => ({ code: "bad_request", key, args: Array(count).fill("7") }));
    for (const refusal of [...refusals, { code: "not_allowed", key: "newer" }, { code: "newer" }]) {
      assert.doesNotMatch(errorText(new RequestError({ ...refusal, message: "raw" })), /\braw\b|_|^$/, refusal.key);
    }
  });
}
