import { useState } from "preact/hooks";
import { errorText } from "../app/notices";
import { settings } from "../app/settings";
import { t as app } from "../app/strings";
import { useStore } from "../lib/store";
import { MAX_SEED_LENGTH, type Size } from "../net/protocol";
import { Button, Field, Toggle } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { asLevel, checkSize, type SizeText } from "./customSize";
import { startGame } from "./newGame";
import { t } from "./strings";

const FIELDS = ["width", "height", "mines"] as const;

export function CustomDialog({ size, onClose }: { size: Size; onClose(): void }) {
  const [text, setText] = useState<SizeText>({
    width: `${size.width}`,
    height: `${size.height}`,
    mines: `${size.mines}`,
  });
  const [seed, setSeed] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const [waiting, setWaiting] = useState(false);
  const { noGuess } = useStore(settings);

  const limits = checkSize(text);
  const [width, height, mines] = [limits.width.value, limits.height.value, limits.mines.value];
  const firstInvalid = FIELDS.find((name) => !limits[name].valid);
  const seedTooLong = [...seed.trim()].length > MAX_SEED_LENGTH;

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    const invalid = (event.currentTarget as HTMLElement).querySelector<HTMLElement>("[aria-invalid=true]");
    if (invalid || waiting) return invalid?.focus();
    setWaiting(true);
    try {
      await startGame({ ...asLevel({ width, height, mines }), seed: seed.trim() || undefined });
      onClose();
    } catch (error) {
      setRefusal(errorText(error));
      setWaiting(false);
    }
  }

  return (
    <Dialog title={t("customTitle")} onClose={onClose}>
      <form class="stack" onSubmit={submit} onInput={() => setRefusal(undefined)}>
        <div class="size-fields">
          {FIELDS.map((name) => {
            const { most, valid } = limits[name];
            return (
              <Field
                key={name}
                label={t(name)}
                inputMode="numeric"
                autofocus={name === "width"}
                value={text[name]}
                help={t("range", { most })}
                error={valid ? undefined : most > 0 ? t("outOfRange", { most }) : t("tooSmall")}
                onValue={(value) => setText({ ...text, [name]: value })}
              />
            );
          })}
        </div>
        <p class="muted">
          {firstInvalid ? t("limits") : t("density", { percent: ((100 * mines) / (width * height)).toFixed(1) })}
        </p>
        <Field
          label={t("seed")}
          value={seed}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          help={t("seedHelp")}
          error={seedTooLong ? t("seedTooLong", { most: MAX_SEED_LENGTH }) : undefined}
          onValue={setSeed}
        />
        <Toggle
          label={app("noGuess")}
          help={app("noGuessHelp")}
          value={noGuess}
          onChange={(on) => settings.patch({ noGuess: on })}
        />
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
