import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { remembered } from "../../lib/storage";
import type { Game, Size } from "../../net/protocol";
import type { LiveGame } from "../../shared/game/liveGame";
import { mayReplace } from "../../shared/game/mayReplace";
import { errorText } from "../../shared/page/notices";
import { settings } from "../../shared/page/settings";
import { SeedField, SizeFields } from "../../shared/setup/BoardFields";
import { asLevel, checkSize, readSize, type SizeText } from "../../shared/setup/customSize";
import { GradeField } from "../../shared/setup/GradeField";
import { rulesOf, startGame } from "../../shared/setup/newGame";
import { Button, Toggle } from "../../shared/ui/controls";
import { Dialog } from "../../shared/ui/Dialog";

const setting = strings("settings");
const t = strings("solo");

const asText = ({ width, height, mines }: Size): SizeText => ({
  width: `${width}`,
  height: `${height}`,
  mines: `${mines}`,
});

/** The size that was last started here. */
const lastSize = remembered("customSize", (stored) => {
  const text = asText((stored ?? {}) as Size);
  return Object.values(checkSize(text)).every(({ valid }) => valid) ? readSize(text) : undefined;
});

export function CustomDialog({ game, shown, onClose }: { game: LiveGame; shown: Game; onClose(): void }) {
  const [text, setText] = useState(asText(shown.level === "custom" ? shown : (lastSize.value ?? shown)));
  const [seed, setSeed] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const [waiting, setWaiting] = useState(false);
  const [noGuess, setNoGuess] = useState(settings.value.noGuess);
  const [grade, setGrade] = useState(settings.value.grade);

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    const invalid = (event.currentTarget as HTMLElement).querySelector<HTMLElement>("[aria-invalid=true]");
    if (invalid || waiting) return invalid?.focus();
    if (!(await mayReplace(game))) return;
    setWaiting(true);
    try {
      await startGame(game, {
        ...asLevel(readSize(text)),
        no_guess: noGuess,
        grade: rulesOf({ ...settings.value, noGuess, grade }).grade,
        seed: seed.trim() || undefined,
      });
      lastSize.set(readSize(text));
      settings.patch({ noGuess, grade });
      onClose();
    } catch (error) {
      setRefusal(errorText(error));
      setWaiting(false);
    }
  }

  return (
    <Dialog title={t("customTitle")} onClose={onClose}>
      <form class="stack" onSubmit={submit} onInput={() => setRefusal(undefined)}>
        <SizeFields text={text} noGuess={noGuess} onChange={setText} />
        <SeedField seed={seed} help={t("seedHelp")} onChange={setSeed} />
        <Toggle label={setting("noGuess")} help={setting("noGuessHelp")} value={noGuess} onChange={setNoGuess} />
        {noGuess && <GradeField value={grade} onChange={setGrade} />}
        {refusal && (
          <p class="error" role="alert">
            {refusal}
          </p>
        )}
        <div class="row end">
          <Button primary type="submit" icon="play">
            {t(waiting ? "making" : "start")}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
