import { strings } from "../../i18n/i18n";
import type { Settings as RaceSettings } from "../../net/protocol";
import { gradeText } from "../../shared/game/gradeText";
import { durationText } from "../../shared/room/duration";
import { mineRuleText } from "./describe";
import { watchDelayText } from "./rulesForm";
import { roomText, togetherText } from "./words";

const setting = strings("settings");
const solo = strings("solo");
const t = strings("race");

/** A race's settings, without those that are off. */
export function RuleFacts({ settings }: { settings: RaceSettings }) {
  const { grace_ms, watch_delay_ms } = settings;
  const extras = [
    settings.no_guess && setting("noGuess"),
    settings.grade && gradeText(settings.grade),
    settings.flag_limit && setting("flagLimit"),
    settings.cascade && setting("cascade"),
    settings.seed_chosen && t("seedChosen"),
    settings.level_lag && roomText("levelLag"),
    settings.hints && togetherText("hintsOn"),
    settings.public && t("public"),
  ].filter(Boolean);
  const facts = [
    [t("board"), solo("size", { ...settings })],
    [settings.mode === "coop" ? togetherText("lives") : t("onMine"), mineRuleText(settings)],
    [t("timeLimit"), settings.mode === "race" && durationText(settings.time_limit_ms)],
    [roomText("grace"), grace_ms !== undefined && durationText(grace_ms)],
    [roomText("watchDelay"), watch_delay_ms !== undefined && watchDelayText(watch_delay_ms)],
    [t("options"), extras.join(" · ")],
  ];
  return (
    <dl class="race-facts">
      {facts.map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt class="muted">{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
