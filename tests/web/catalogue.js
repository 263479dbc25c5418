import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";

export const PARTS = readdirSync("web/src/i18n").filter((name) => !name.includes("."));

/** All the parts of a language, joined as the page joins them. */
export function catalogue(language) {
  const joined = {};
  for (const part of PARTS) {
    const groups = JSON.parse(readFileSync(`web/src/i18n/${part}/${language}.json`, "utf8"));
    for (const [group, messages] of Object.entries(groups)) {
      for (const key in messages) assert.equal(joined[group]?.[key], undefined, `${group}.${key} is in two parts`);
      joined[group] = { ...joined[group], ...messages };
    }
  }
  return joined;
}
