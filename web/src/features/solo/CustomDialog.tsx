import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import type { Size } from "../../net/protocol";
import type { LiveGame } from "../../shared/game/liveGame";
import { errorText } from "../../shared/page/notices";
import { settings } from "../../shared/page/settings";
import { SeedField, SizeFields } from "../../shared/setup/BoardFields";
import { asLevel, readSize, type SizeText } from "../../shared/setup/customSize";
import { startGame } from "../../shared/setup/newGame";
import { Button, Toggle } from "../../shared/ui/controls";
import { Dialog } from "../../shared/ui/Dialog";

const setting = strings("settings");
const t = strings("solo");

export function CustomDialog({ game, size, onClose }: { game: LiveGame; size: Size; onClose(): void }) {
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
      await startGame(game, { ...asLevel(readSize(text)), seed: seed.trim() || undefined });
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
          label={setting("noGuess")}
          help={setting("noGuessHelp")}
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
