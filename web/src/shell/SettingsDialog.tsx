import { LANGUAGES, type Language, strings } from "../i18n/i18n";
import { useStore } from "../lib/store";
import { play } from "../shared/audio/sounds";
import { type Settings, settings, THEMES, UNRANKING_KEYS } from "../shared/page/settings";
import { GradeField } from "../shared/setup/GradeField";
import { Segmented, Select, Slider, Toggle } from "../shared/ui/controls";
import { Dialog } from "../shared/ui/Dialog";
import { NameField } from "../shared/ui/NameField";

const t = strings("settings");

const LANGUAGE_NAMES: Record<Language, string> = {
  en: "English",
  es: "Español",
  "zh-Hans": "简体中文",
  "zh-Hant": "繁體中文",
};
const CELL_SIZES = [16, 20, 24, 28, 32, 36, 40, 48, 56, 64];

export function SettingsDialog({ onClose }: { onClose(): void }) {
  const current = useStore(settings);
  const bind = <Name extends keyof Settings>(name: Name) => ({
    value: current[name],
    onChange: (value: Settings[Name]) => settings.patch({ [name]: value }),
  });
  return (
    <Dialog title={t("settings")} wide onClose={onClose}>
      <div class="columns">
        <section class="stack">
          <h3>{t("look")}</h3>
          <Segmented
            label={t("theme")}
            options={(["auto", ...THEMES] as const).map((value) => ({ value, label: t(value) }))}
            {...bind("theme")}
          />
          <Select
            label={t("language")}
            options={[
              { value: "auto", label: t("auto") },
              ...LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] })),
            ]}
            {...bind("language")}
          />
          <Select
            label={t("cellSize")}
            options={[{ value: 0, label: t("fit") }, ...CELL_SIZES.map((value) => ({ value, label: `${value} px` }))]}
            {...bind("cellSize")}
          />
          <Toggle label={t("liveClicks")} {...bind("liveClicks")} />
          <NameField />
          <h3>{t("sound")}</h3>
          <Slider
            label={t("volume")}
            min={0.1}
            max={1}
            step={0.1}
            shown={`${Math.round(current.volume * 100)}%`}
            value={current.volume}
            onChange={(volume) => {
              settings.patch({ volume });
              play("flag");
            }}
          />
          <Toggle label={t("mute")} {...bind("muted")} />
          <Toggle label={t("speech")} {...bind("speech")} />
          <h3>{t("replays")}</h3>
          <Toggle label={t("recordPointer")} help={t("recordPointerHelp")} {...bind("recordPointer")} />
        </section>
        <section class="stack">
          <h3>{t("controls")}</h3>
          <Toggle label={t("leftChord")} {...bind("leftChord")} />
          <Toggle label={t("middleHint")} {...bind("middleHint")} />
          <Select
            label={t("unrankingKeys")}
            options={UNRANKING_KEYS.map((value) => ({ value, label: t(value) }))}
            {...bind("unrankingKeys")}
          />
          <Toggle label={t("questionMarks")} {...bind("questionMarks")} />
          <Toggle label={t("peek")} help={t("peekHelp")} {...bind("peek")} />
          <Slider
            label={t("longPress")}
            min={150}
            max={800}
            step={50}
            shown={`${current.longPressMs} ms`}
            {...bind("longPressMs")}
          />
          <h3>{t("rules")}</h3>
          <Select
            label={t("firstClick")}
            disabled={current.noGuess}
            options={(["opening", "safe"] as const).map((value) => ({ value, label: t(value) }))}
            {...bind("firstClick")}
            value={current.noGuess ? "opening" : current.firstClick}
          />
          <Toggle label={t("noGuess")} help={t("noGuessHelp")} {...bind("noGuess")} />
          {current.noGuess && <GradeField {...bind("grade")} />}
          <Toggle label={t("flagLimit")} {...bind("flagLimit")} />
          <Toggle label={t("cascade")} help={t("cascadeHelp")} {...bind("cascade")} />
        </section>
      </div>
    </Dialog>
  );
}
