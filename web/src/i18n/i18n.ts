import { Store } from "../lib/store";

/** In the order of every `Translations`. All but English are machine-made. */
export const LANGUAGES = ["en", "es", "zh-Hans", "zh-Hant"] as const;
export type Language = (typeof LANGUAGES)[number];

type Translations = readonly [en: string, es: string, zhHans: string, zhHant: string];
type Values = Readonly<Record<string, unknown>>;

export const language = new Store<Language>("en");

/** The first of the browser's languages that the page speaks. */
export function pickLanguage(preferred: readonly string[]): Language {
  for (const tag of preferred) {
    const [base, ...rest] = tag.toLowerCase().split("-");
    if (base === "en" || base === "es") return base;
    if (base !== "zh") continue;
    const traditional = !rest.includes("hans") && rest.some((part) => ["hant", "tw", "hk", "mo"].includes(part));
    return traditional ? "zh-Hant" : "zh-Hans";
  }
  return "en";
}

/** `{name}` stands for a value, and `{name|mine|mines}` for the word that agrees with it. */
function fill(text: string, values: Values): string {
  return text.replace(/\{(\w+)(?:\|([^|}]*)\|([^|}]*))?\}/g, (_, name: string, one?: string, many?: string) =>
    one === undefined ? String(values[name]) : values[name] === 1 ? one : (many ?? one),
  );
}

/** Makes the `t` that each feature exports from its `strings.ts`. */
export function defineStrings<Key extends string>(table: Record<Key, Translations>) {
  const t = (key: Key, values: Values = {}): string =>
    fill(table[key][LANGUAGES.indexOf(language.value)] as string, values);
  const has = (key: string): key is Key => Object.hasOwn(table, key);
  return Object.assign(t, { table, has });
}
