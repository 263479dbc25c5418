import { type Language, language } from "../../i18n/i18n";
import { settings } from "../page/settings";

const VOICE_TAGS: Record<Language, string> = { en: "en", es: "es", "zh-Hans": "zh-CN", "zh-Hant": "zh-TW" };

/** Says `text` aloud, if the player asked for that. A voice on the device is preferred to one that calls a service. */
export function speak(text: string): void {
  if (!settings.value.speech || settings.value.muted || !("speechSynthesis" in window)) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = VOICE_TAGS[language.value];
  utterance.voice =
    speechSynthesis.getVoices().find((voice) => voice.localService && voice.lang.startsWith(utterance.lang)) ?? null;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
