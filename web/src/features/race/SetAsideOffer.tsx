import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import type { Aside } from "../../net/protocol";
import type { LiveGame } from "../../shared/game/liveGame";
import { hasProgress, mayReplace } from "../../shared/game/mayReplace";
import { navigate } from "../../shared/page/router";
import { Button } from "../../shared/ui/controls";
import { useAction } from "./hooks";

const t = strings("solo");

/** Offers back the games that a race has set aside. */
export function SetAsideOffer({ game }: { game: LiveGame }) {
  const waiting = useStore(game.setAside);
  const act = useAction();
  async function resume(kind: Aside): Promise<void> {
    if (hasProgress(game.state.value) && !(await mayReplace(game))) return;
    await game.connection.request("resume_game", { kind });
    navigate(kind === "daily" ? "/daily" : "/");
  }
  if (waiting.length === 0) return null;
  return (
    <div class="card row back-to-race">
      <p>{t("setAside")}</p>
      {waiting.map((kind) => (
        <Button key={kind} primary icon="play" onClick={() => act(() => resume(kind))}>
          {t(`resume_${kind}`)}
        </Button>
      ))}
    </div>
  );
}
