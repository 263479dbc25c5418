import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { LEVELS, type Level, type RaceChoice, type Settings as RaceSettings, type RoomMode } from "../../net/protocol";
import { errorText } from "../../shared/page/notices";
import { durationText } from "../../shared/room/duration";
import { SizeFields } from "../../shared/setup/BoardFields";
import { asLevel, readSize } from "../../shared/setup/customSize";
import { GradeField } from "../../shared/setup/GradeField";
import { Button, Select, Toggle } from "../../shared/ui/controls";
import { useAction } from "./hooks";
import { roomText, togetherText } from "./words";

const setting = strings("settings");
const solo = strings("solo");
const ui = strings("ui");
const t = strings("race");

const BOARDS = ["beginner", "beginner8", "intermediate", "expert", "custom"] as const;
const MOST_TOGETHER = 32;
const PRESETS = {
  lives: [1, 2, 3, 5, 10, 20, 50, 99],
  penalty_ms: [0, 1000, 2000, 3000, 5000, 10000, 30000, 60000],
  countdown_ms: [0, 3000, 5000, 10000, 30000],
  time_limit_ms: [1, 2, 5, 10, 20, 30, 60, 120].map((minutes) => minutes * 60000),
  max_players: [2, 3, 4, 6, 8, 12, 16, 32, 64, 100],
  grace_ms: [undefined, 5000, 10000, 30000, 60000, 120000, 300000],
  watch_delay_ms: [undefined, 0, 5000, 10000, 30000, 60000, 120000],
};

/** The server's defaults, for a form to start from. */
export const usualSettings = (level: Level): RaceSettings => ({
  ...LEVELS[level],
  level,
  first_click: "opening",
  no_guess: true,
  flag_limit: false,
  cascade: false,
  seed_chosen: false,
  on_mine: "penalty",
  penalty_ms: 5000,
  countdown_ms: 3000,
  time_limit_ms: 600000,
  max_players: 16,
  public: false,
  level_lag: false,
  mode: "race",
});

/** The same board and door, with the other mode's usual rules. */
export function inMode(settings: RaceSettings, mode: RoomMode): RaceSettings {
  const { grace_ms, watch_delay_ms, lives, hints, ...common } = settings;
  const together = { lives: 3, hints: true, cascade: false, level_lag: false, max_players: MOST_TOGETHER };
  return { ...common, mode, ...(mode === "coop" && together) };
}

/** What to ask for, to get these settings. */
export function choiceOf(settings: RaceSettings): RaceChoice {
  const { level, width, height, mines, seed_chosen, first_click, ...rules } = settings;
  return {
    ...rules,
    ...(level === "custom" ? asLevel({ width, height, mines }) : { level }),
    // Unlike asking for an opening, the default gives way on a board too dense for one.
    first_click: first_click === "safe" && !rules.no_guess ? "safe" : undefined,
    grade: rules.no_guess ? rules.grade : undefined,
  };
}

export function watchDelayText(ms: number | undefined): string {
  if (ms === undefined) return roomText("afterFinish");
  return ms === 0 ? roomText("live") : roomText("late", { time: durationText(ms) });
}

/** A race's settings while they are being chosen, for a room or for an event. */
export function useRules(settings: RaceSettings) {
  const [draft, setDraft] = useState(settings);
  const { width, height, mines } = settings;
  const [sizeText, setSizeText] = useState({ width: `${width}`, height: `${height}`, mines: `${mines}` });

  const bind = <Name extends keyof RaceSettings>(name: Name) => ({
    value: draft[name],
    onChange: (value: RaceSettings[Name]) => setDraft({ ...draft, [name]: value }),
  });
  // A room made over the protocol may have a value that is no preset.
  const presets = <Name extends keyof typeof PRESETS>(name: Name, text: (value: RaceSettings[Name]) => string) => ({
    ...bind(name),
    options: ([...new Set([...PRESETS[name], settings[name]])] as RaceSettings[Name][])
      .map((value) => ({ value, label: text(value) }))
      .sort((a, b) => (a.value ?? -1) - (b.value ?? -1)),
  });
  const wish = () => choiceOf(draft.level === "custom" ? { ...draft, ...readSize(sizeText) } : draft);
  return { draft, sizeText, setSizeText, bind, presets, wish };
}

interface Fields {
  rules: ReturnType<typeof useRules>;
}

export function LevelFields({ rules: { draft, bind, sizeText, setSizeText } }: Fields) {
  return (
    <>
      <Select label={solo("level")} options={BOARDS.map((value) => ({ value, label: ui(value) }))} {...bind("level")} />
      {draft.level === "custom" && <SizeFields text={sizeText} onChange={setSizeText} />}
    </>
  );
}

export function BoardRuleFields({ rules: { draft, bind } }: Fields) {
  return (
    <>
      <Toggle label={setting("noGuess")} help={setting("noGuessHelp")} {...bind("no_guess")} />
      {draft.no_guess ? (
        <GradeField
          inRoom
          value={draft.grade ?? "any"}
          onChange={(grade) => bind("grade").onChange(grade === "any" ? undefined : grade)}
        />
      ) : (
        <Select
          label={setting("firstClick")}
          options={(["opening", "safe"] as const).map((value) => ({ value, label: setting(value) }))}
          {...bind("first_click")}
        />
      )}
      <Toggle label={setting("flagLimit")} {...bind("flag_limit")} />
      {draft.mode === "race" && <Toggle label={setting("cascade")} {...bind("cascade")} />}
    </>
  );
}

export function RaceRuleFields({ rules: { draft, bind, presets } }: Fields) {
  return (
    <>
      <Select
        label={t("onMine")}
        options={(["penalty", "eliminate"] as const).map((value) => ({ value, label: t(value) }))}
        {...bind("on_mine")}
      />
      <Select
        label={t("firstFreeze")}
        disabled={draft.on_mine !== "penalty"}
        {...presets("penalty_ms", durationText)}
      />
      <Select label={t("phase_countdown")} {...presets("countdown_ms", durationText)} />
      <Select label={t("timeLimit")} {...presets("time_limit_ms", durationText)} />
    </>
  );
}

export function TogetherFields({ rules: { draft, bind, presets } }: Fields) {
  return (
    <>
      <Select label={togetherText("lives")} {...presets("lives", String)} />
      <Toggle label={togetherText("hints")} {...bind("hints")} value={draft.hints === true} />
    </>
  );
}

export function SeatsField({ rules: { draft, presets } }: Fields) {
  const { options, ...chosen } = presets("max_players", String);
  const possible = options.filter(({ value }) => draft.mode === "race" || value <= MOST_TOGETHER);
  return <Select label={t("mostPlayers")} options={possible} {...chosen} />;
}

export function PaceFields({ rules: { bind, presets }, graceless }: Fields & { graceless?: boolean }) {
  const graceText = (ms: number | undefined) => (ms === undefined ? roomText("noGrace") : durationText(ms));
  return (
    <>
      {!graceless && <Select label={roomText("grace")} {...presets("grace_ms", graceText)} />}
      <Toggle label={roomText("levelLag")} help={roomText("levelLagHelp")} {...bind("level_lag")} />
    </>
  );
}

export function WatchFields({ rules: { presets } }: Fields) {
  return (
    <div>
      <Select label={roomText("watchDelay")} {...presets("watch_delay_ms", watchDelayText)} />
      <small class="muted">{roomText("watchDelayHelp")}</small>
    </div>
  );
}

/** Two columns of settings that stay folded away until they are wanted. */
export function MoreSettings({ open, children }: { open?: boolean; children: ComponentChildren }) {
  return (
    <details class="more-settings" open={open}>
      <summary>{roomText("moreSettings")}</summary>
      <div class="columns">{children}</div>
    </details>
  );
}

interface FormProps {
  /** The words on the submit button. */
  action: string;
  onSubmit(): Promise<unknown>;
  children: ComponentChildren;
}

/** Sends nothing while a field is wrong, and shows the server's refusal beside its button. */
export function SettingsForm({ action, onSubmit, children }: FormProps) {
  const [refusal, setRefusal] = useState<string>();
  const act = useAction((error) => setRefusal(errorText(error)));
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const invalid = (event.currentTarget as HTMLElement).querySelector<HTMLElement>("[aria-invalid=true]");
    if (invalid) invalid.focus();
    else act(onSubmit);
  }
  return (
    <form class="stack" onSubmit={submit} onInput={() => setRefusal(undefined)}>
      {children}
      <div class="row end">
        <p class="error" role="alert">
          {refusal}
        </p>
        <Button primary type="submit">
          {action}
        </Button>
      </div>
    </form>
  );
}
