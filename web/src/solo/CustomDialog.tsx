import { useState } from "preact/hooks";
import { errorText } from "../app/notices";
import { settings } from "../app/settings";
import { t as app } from "../app/strings";
import { useStore } from "../lib/store";
import type { Size } from "../net/protocol";
import { Button, Toggle } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { SeedField, SizeFields } from "./BoardFields";
import { asLevel, readSize, type SizeText } from "./customSize";
import { startGame } from "./newGame";
import { t } from "./strings";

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

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    const invalid = (event.currentTarget as HTMLElement).querySelector<HTMLElement>("[aria-invalid=true]");
    if (invalid || waiting) return invalid?.focus();
    setWaiting(true);
    try {
      await startGame({ ...asLevel(readSize(text)), seed: seed.trim() || undefined });
      onClose();
    } catch (error) {
      setRefusal(errorText(error));
      setWaiting(false);
    }
  }

  return (
    <Dialog title={t("customTitle")} onClose={onClose}>
      <form class="stack" onSubmit={submit} onInput={() => setRefusal(undefined)}>
        <SizeFields text={text} onChange={setText} />
        <SeedField seed={seed} help={t("seedHelp")} onChange={setSeed} />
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
