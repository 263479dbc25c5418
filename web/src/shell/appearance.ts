/** Makes the page follow the settings for theme and language. */
import { type Language, language, loadLanguage, pickLanguage, strings } from "../i18n/i18n";
import { mediaStore } from "../lib/hooks";
import { notify } from "../shared/page/notices";
import { type Settings, settings, theme } from "../shared/page/settings";

const t = strings("shell");

export function followTheme(): void {
  const prefersDark = mediaStore("(prefers-color-scheme: dark)");
  function apply() {
    const chosen = settings.value.theme;
    theme.set(chosen !== "auto" ? chosen : prefersDark.value ? "dark" : "light");
    document.documentElement.dataset.theme = theme.value;
  }
  apply();
  settings.watch(apply);
  prefersDark.watch(apply);
}

const languageOf = (chosen: Settings): Language =>
  chosen.language === "auto" ? pickLanguage(navigator.languages) : chosen.language;

/** Ends when the page has words. */
export async function followLanguage(): Promise<void> {
  language.watch((tag) => document.documentElement.setAttribute("lang", tag));
  await loadLanguage(languageOf(settings.value));
  settings.watch((now, before) => {
    if (now.language === before.language) return;
    loadLanguage(languageOf(now)).catch(() => notify(t("languageNotLoaded")));
  });
}
