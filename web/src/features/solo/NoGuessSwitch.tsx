import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import type { Game } from "../../net/protocol";
import type { LiveGame } from "../../shared/game/liveGame";
import { mayReplace } from "../../shared/game/mayReplace";
import { notifyError } from "../../shared/page/notices";
import { settings } from "../../shared/page/settings";
import { sizeOf, startGame } from "../../shared/setup/newGame";
import { Toggle } from "../../shared/ui/controls";

const t = strings("settings");

/** Shows what the board is, so a change starts another board. It becomes the setting once the server agrees. */
export function NoGuessSwitch({ game, shown }: { game: LiveGame; shown: Game }) {
  const [wanted, setWanted] = useState<boolean>();

  async function change(noGuess: boolean): Promise<void> {
    setWanted(noGuess);
    try {
      if (!(await mayReplace(game))) return;
      await startGame(game, { ...sizeOf(game, shown), no_guess: noGuess });
      settings.patch({ noGuess });
    } catch (error) {
      notifyError(error);
    } finally {
      setWanted(undefined);
    }
  }

  return <Toggle label={t("noGuess")} value={wanted ?? shown.no_guess} onChange={change} />;
}
