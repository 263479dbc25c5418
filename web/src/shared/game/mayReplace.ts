import { strings } from "../../i18n/i18n";
import { isRoomGame } from "../../net/protocol";
import { ask } from "../ui/ask";
import type { GameState, LiveGame } from "./liveGame";

const t = strings("game");

/** Whether another game would cost the player anything. The server itself keeps a racer in the race. */
export const hasProgress = (state: GameState | undefined): boolean =>
  (state?.status === "playing" || state?.status === "paused") && !isRoomGame(state.info.kind);

/** To be awaited before starting another game: asks the player first where there is progress to lose. */
export async function mayReplace(game: LiveGame): Promise<boolean> {
  const state = game.state.value;
  if (!hasProgress(state)) return true;
  const text = t(state?.info.kind === "daily" ? "replacesDaily" : "replacesGame");
  return ask({ title: t("replaceTitle"), text, action: t("replace") });
}
