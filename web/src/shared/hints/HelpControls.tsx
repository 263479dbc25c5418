import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import { settings } from "../page/settings";
import { Button, Select, Slider } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { MarksKey } from "./MarksKey";
import { wordsOf } from "./slides";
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

/** The buttons keep their places, and the focus, from slide to slide, so that one can be pressed again and again. */
export function Pager({
  help: { place, slideCount, turnTo },
}: {
  help: Pick<Help, "place" | "slideCount" | "turnTo">;
}) {
  const last = slideCount - 1;
  return (
    <>
      <span class="muted">{`${place + 1}/${slideCount}`}</span>
      <Button icon="previous" label={t("previous")} aria-disabled={place === 0} onClick={() => turnTo(place - 1)} />
      <Button primary icon="next" label={t("next")} aria-disabled={place === last} onClick={() => turnTo(place + 1)} />
      <Button icon="last" label={t("answer")} aria-disabled={place === last} onClick={() => turnTo(last)} />
    </>
  );
}

/** Begins a sentence with the pattern's name, which leads to its picture. */
export const PatternLink = ({ pattern }: { pattern: string }) => (
  <b>
    <a href={`#/learn/patterns?pattern=${pattern}`}>{t("pattern", { name: pattern })}</a>{" "}
  </b>
);

function oddsWords({ odds, anyClickIsSafe }: Help): string | undefined {
  if (anyClickIsSafe) return odds && t("oddsFirstClick");
  return odds && t(odds.exact ? "oddsExact" : "oddsEstimated");
}

/** The words that go with the marks on the board. */
export function HelpCard({ help }: { help: Help }) {
  const { slide, autoplaying, unranks } = help;
  const { autoSpeed } = useStore(settings);
  const [keyShown, showKey] = useState(false);
  return (
    <div class={`card help-card ${slide?.kind ?? ""}`}>
      <div class="help-bar">
        {slide && <strong>{t(`kind_${slide.kind}`)}</strong>}
        {slide && <Button quiet icon="help" label={t("key")} onClick={() => showKey(true)} />}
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
        {help.slideCount > 1 && <Pager help={help} />}
      </div>
      <p>
        {slide?.pattern && <PatternLink pattern={slide.pattern} />}
        {slide ? wordsOf(slide) : oddsWords(help)} {unranks && <span class="muted">{t("unranks")}</span>}
      </p>
      {keyShown && (
        <Dialog title={t("key")} onClose={() => showKey(false)}>
          <MarksKey />
        </Dialog>
      )}
    </div>
  );
}
