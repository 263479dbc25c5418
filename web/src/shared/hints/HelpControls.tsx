import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import { settings } from "../page/settings";
import { Button, Select, Slider } from "../ui/controls";
import { explain } from "./advice";
import { AUTO_STEP_MS, type Help } from "./useHelp";
import "./hints.css";

const t = strings("hints");

export function HelpTools({ help }: { help: Help }) {
  const { hintMode } = useStore(settings);
  const icon = help.autoplaying ? "stop" : hintMode === "auto" ? "play" : "hint";
  return (
    <>
      <div class="split-button">
        <Button icon={icon} title="H" aria-keyshortcuts="Shift+H" disabled={!help.available} onClick={help.ask}>
          {t(help.autoplaying ? "stop" : hintMode)}
        </Button>
        <Select
          bare
          label={t("mode")}
          value={hintMode}
          options={(["hint", "assist", "auto"] as const).map((value) => ({ value, label: t(`mode_${value}`) }))}
          onChange={(mode) => {
            help.stop();
            settings.patch({ hintMode: mode });
          }}
        />
      </div>
      <Button icon="percent" title="O" aria-pressed={help.oddsOn} disabled={!help.available} onClick={help.toggleOdds}>
        {t("odds")}
      </Button>
    </>
  );
}

/** The words that go with the marks on the board. */
export function HelpCard({ help: { advice, autoplaying, odds, unranks } }: { help: Help }) {
  const { autoSpeed } = useStore(settings);
  return (
    <div class={`card help-card ${advice?.kind ?? ""}`}>
      {advice && <strong>{t(`kind_${advice.kind}`)}</strong>}
      <p>
        {advice ? explain(advice) : odds && t(odds.exact ? "oddsExact" : "oddsEstimated")}{" "}
        {unranks && <span class="muted">{t("unranks")}</span>}
      </p>
      {autoplaying && (
        <Slider
          label={t("speed")}
          min={1}
          max={AUTO_STEP_MS.length}
          shown={`${autoSpeed} / ${AUTO_STEP_MS.length}`}
          value={autoSpeed}
          onChange={(speed) => settings.patch({ autoSpeed: speed })}
        />
      )}
    </div>
  );
}
