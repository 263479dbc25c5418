import { IntlMessageFormat } from "intl-messageformat";
import { Store } from "../lib/store";
import type english from "./en.json";

/** Messages in ICU MessageFormat, grouped by feature. English has the keys, and the others are machine-made. */
type Catalogue = typeof english;
type Values = Readonly<Record<string, unknown>>;

/** Each is a file of its own in the built page, so a visitor is sent only one. */
const CATALOGUES = {
  en: () => import("./en.json"),
  es: () => import("./es.json"),
  "zh-Hans": () => import("./zh-Hans.json"),
  "zh-Hant": () => import("./zh-Hant.json"),
} satisfies Record<string, () => Promise<{ default: Catalogue }>>;

export type Language = keyof typeof CATALOGUES;
export const LANGUAGES = Object.keys(CATALOGUES) as Language[];

/** The language whose catalogue is in use. */
export const language = new Store<Language>("en");
let catalogue: Catalogue;
let wanted: Language;

/** Nothing can be said until the first call has ended. If it fails, the language stays as it was. */
export async function loadLanguage(next: Language): Promise<void> {
  wanted = next;
  const loaded = await CATALOGUES[next]();
  if (catalogue && wanted !== next) return;
  catalogue = loaded.default;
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

/** The messages of one group of the catalogue, as in `const t = strings("solo")` and then `t("play")`. */
export function strings<Group extends keyof Catalogue>(group: Group) {
  type Key = keyof Catalogue[Group] & string;
  function t(key: Key, values: Values = {}): string {
    const message = new IntlMessageFormat(catalogue[group][key] as string, language.value);
    return message.format(values as Record<string, string>) as string;
  }
  const has = (key: string): key is Key => Object.hasOwn(catalogue[group], key);
  return Object.assign(t, { has });
}
