import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { LEVELS, type Level, type RaceChoice, type Settings as RaceSettings } from "../../net/protocol";
import { errorText } from "../../shared/page/notices";
import { SeedField, SizeFields } from "../../shared/setup/BoardFields";
import { asLevel, readSize } from "../../shared/setup/customSize";
import { Button, Select, Toggle } from "../../shared/ui/controls";
import { Dialog } from "../../shared/ui/Dialog";
import { durationText } from "./describe";
import { useAction } from "./hooks";

const setting = strings("settings");
const solo = strings("solo");
const ui = strings("ui");
const t = strings("race");

const BOARDS = ["beginner", "beginner8", "intermediate", "expert", "custom"] as const;
const PRESETS = {
  penalty_ms: [0, 1000, 2000, 3000, 5000, 10000, 30000, 60000],
  countdown_ms: [0, 3000, 5000, 10000, 30000],
  time_limit_ms: [1, 2, 5, 10, 20, 30, 60, 120].map((minutes) => minutes * 60000),
  max_players: [2, 3, 4, 6, 8, 12, 16, 32, 64, 100],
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
});

interface Props {
  settings: RaceSettings;
  /** The words on the submit button. */
  action: string;
  onSubmit(settings: RaceChoice): Promise<unknown>;
  onClose(): void;
}

export function RulesDialog({ settings, action, onSubmit, onClose }: Props) {
  const [draft, setDraft] = useState(settings);
  const { level, width, height, mines, seed_chosen, first_click, ...rules } = draft;
  const [sizeText, setSizeText] = useState({ width: `${width}`, height: `${height}`, mines: `${mines}` });
  const [seed, setSeed] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const act = useAction((error) => setRefusal(errorText(error)));

  const bind = <Name extends keyof RaceSettings>(name: Name) => ({
    value: draft[name],
    onChange: (value: RaceSettings[Name]) => setDraft({ ...draft, [name]: value }),
  });
  // A room made over the protocol may have a value that is no preset.
  const presets = (name: keyof typeof PRESETS, text: (value: number) => string = durationText) => ({
    ...bind(name),
    options: [...new Set([...PRESETS[name], settings[name]])]
      .sort((a, b) => a - b)
      .map((value) => ({ value, label: text(value) })),
  });

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const invalid = (event.currentTarget as HTMLElement).querySelector<HTMLElement>("[aria-invalid=true]");
    if (invalid) return invalid.focus();
    const wish: RaceChoice = {
      ...rules,
      ...(level === "custom" ? asLevel(readSize(sizeText)) : { level }),
      // Unlike asking for an opening, the default gives way on a board too dense for one.
      first_click: first_click === "safe" && !rules.no_guess ? "safe" : undefined,
      seed: seed.trim() || undefined,
    };
    act(() => onSubmit(wish).then(onClose));
  }

  return (
    <Dialog wide title={t("raceSettings")} onClose={onClose}>
      <form class="stack" onSubmit={submit} onInput={() => setRefusal(undefined)}>
        <div class="columns">
          <div class="stack">
            <h3>{t("board")}</h3>
            <Select
              label={solo("level")}
              options={BOARDS.map((value) => ({ value, label: ui(value) }))}
              {...bind("level")}
            />
            {level === "custom" && <SizeFields text={sizeText} onChange={setSizeText} />}
            <Toggle label={setting("noGuess")} help={setting("noGuessHelp")} {...bind("no_guess")} />
            {!rules.no_guess && (
              <Select
                label={setting("firstClick")}
                options={(["opening", "safe"] as const).map((value) => ({ value, label: setting(value) }))}
                {...bind("first_click")}
              />
            )}
            <Toggle label={setting("flagLimit")} {...bind("flag_limit")} />
            <Toggle label={setting("cascade")} {...bind("cascade")} />
            <SeedField seed={seed} help={t(seed_chosen ? "seedAgain" : "seedHelp")} onChange={setSeed} />
          </div>
          <div class="stack">
            <h3>{t("race")}</h3>
            <Select
              label={t("onMine")}
              options={(["penalty", "eliminate"] as const).map((value) => ({ value, label: t(value) }))}
              {...bind("on_mine")}
            />
            <Select label={t("firstFreeze")} disabled={rules.on_mine !== "penalty"} {...presets("penalty_ms")} />
            <Select label={t("phase_countdown")} {...presets("countdown_ms")} />
            <Select label={t("timeLimit")} {...presets("time_limit_ms")} />
            <Select label={t("mostPlayers")} {...presets("max_players", String)} />
            <Toggle label={t("public")} help={t("publicHelp")} {...bind("public")} />
          </div>
        </div>
        <div class="row end">
          <p class="error" role="alert">
            {refusal}
          </p>
          <Button primary type="submit">
            {action}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
