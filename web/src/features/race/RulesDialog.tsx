import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import type { RaceChoice, Settings as RaceSettings } from "../../net/protocol";
import { SeedField } from "../../shared/setup/BoardFields";
import { Toggle } from "../../shared/ui/controls";
import { Dialog } from "../../shared/ui/Dialog";
import {
  BoardRuleFields,
  LevelFields,
  MoreSettings,
  PaceFields,
  RaceRuleFields,
  SeatsField,
  SettingsForm,
  TogetherFields,
  useRules,
  WatchFields,
} from "./rulesForm";
import { togetherText } from "./words";

const t = strings("race");

interface Props {
  settings: RaceSettings;
  /** The words on the submit button. */
  action: string;
  onSubmit(settings: RaceChoice): Promise<unknown>;
  onClose(): void;
}

export function RulesDialog({ settings, action, onSubmit, onClose }: Props) {
  const rules = useRules(settings);
  const [seed, setSeed] = useState("");
  const submit = () => onSubmit({ ...rules.wish(), seed: seed.trim() || undefined }).then(onClose);
  const together = settings.mode === "coop";
  const unusual = settings.level_lag || (settings.grace_ms ?? settings.watch_delay_ms) !== undefined;
  return (
    <Dialog wide title={t(together ? "rules" : "raceSettings")} onClose={onClose}>
      <SettingsForm action={action} onSubmit={submit}>
        <div class="columns">
          <div class="stack">
            <h3>{t("board")}</h3>
            <LevelFields rules={rules} />
            <BoardRuleFields rules={rules} />
            <SeedField seed={seed} help={t(settings.seed_chosen ? "seedAgain" : "seedHelp")} onChange={setSeed} />
          </div>
          <div class="stack">
            <h3>{together ? togetherText("together") : t("race")}</h3>
            {together ? <TogetherFields rules={rules} /> : <RaceRuleFields rules={rules} />}
            <SeatsField rules={rules} />
            <Toggle label={t("public")} help={t("publicHelp")} {...rules.bind("public")} />
          </div>
        </div>
        {!together && (
          <MoreSettings open={unusual}>
            <div class="stack">
              <PaceFields rules={rules} />
            </div>
            <WatchFields rules={rules} />
          </MoreSettings>
        )}
      </SettingsForm>
    </Dialog>
  );
}
