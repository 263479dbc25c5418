import { IntlMessageFormat } from "intl-messageformat";
import { Store } from "../lib/store";
import type english from "./core/en.json";

/** Messages in ICU MessageFormat, grouped by feature. English has the keys, and the others are machine-made. */
type Catalogue = Record<string, Record<string, string>>;
type Values = Readonly<Record<string, unknown>>;

export const LANGUAGES = ["en", "es", "zh-Hans", "zh-Hant"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The language whose catalogue is in use. */
export const language = new Store<Language>("en");
let catalogue: Catalogue | undefined;
let wanted: Language = "en";

/** The folders here whose words the views loaded so far use. */
const parts = new Set(["core"]);

/**
 * Each part of each language is a file of its own in the built page, so a visitor is sent only what they read.
 * Nothing can be said until the first call has ended. If it fails, the language stays as it was.
 */
export async function loadLanguage(next: Language = wanted): Promise<void> {
  wanted = next;
  const files: { default: Catalogue }[] = await Promise.all([...parts].map((part) => import(`./${part}/${next}.json`)));
  if (catalogue && wanted !== next) return;
  const loaded: Catalogue = next === language.value ? { ...catalogue } : {};
  for (const [group, messages] of files.flatMap((file) => Object.entries(file.default))) {
    loaded[group] = { ...loaded[group], ...messages };
  }
  catalogue = loaded;
  language.set(next);
}

/** The browser's languages, without what `Intl` refuses: on Linux it may pass on a name such as `en-US@posix`. */
export const wellFormed = (tags: readonly string[]): string[] =>
  tags.flatMap((tag) => {
    try {
      return Intl.getCanonicalLocales(tag.replace(/[@.].*/, ""));
    } catch {
      return [];
    }
  });

/** The first of the browser's languages that the page speaks. */
export function pickLanguage(preferred: readonly string[]): Language {
  for (const tag of wellFormed(preferred)) {
    const { language, script } = new Intl.Locale(tag).maximize();
    if (language === "en" || language === "es") return language;
    if (language === "zh") return script === "Hant" ? "zh-Hant" : "zh-Hans";
  }
  return "en";
}

/** The locale for dates: the browser's own region decides their order, where it speaks the page's language. */
export const locale = (): string =>
  wellFormed(navigator.languages).find((tag) => tag.startsWith(language.value)) ?? language.value;

/** Gives `strings` for the part in that folder. A view's words are fetched with it: see `lazy`. */
export function stringsOf<Part extends Catalogue>(part: string) {
  parts.add(part);
  return <Group extends keyof Part & string>(group: Group) => {
    type Key = keyof Part[Group] & string;
    function t(key: Key, values: Values = {}): string {
      const message = new IntlMessageFormat(catalogue?.[group]?.[key] ?? key, language.value);
      return message.format(values as Record<string, string>) as string;
    }
    const has = (key: string): key is Key => Object.hasOwn(catalogue?.[group] ?? {}, key);
    return Object.assign(t, { has });
  };
}

/** The messages of one group of the core, as in `const t = strings("solo")` and then `t("play")`. */
export const strings = stringsOf<typeof english>("core");
