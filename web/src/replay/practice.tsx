import { notifyError } from "../app/notices";
import { navigate } from "../app/router";
import { game } from "../game/current";
import { useStore } from "../lib/store";
import { isOver } from "../net/protocol";
import { t } from "./strings";

/** Goes to the board once `starting` has made it the current game. */
export const playWhen = (starting: Promise<unknown>): Promise<void> => starting.then(() => navigate("/"), notifyError);

/** Stands beside whatever starts a game, and speaks up if there is one to lose. */
export function ReplacesGame() {
  const state = useStore(game.state);
  const atStake = state && !isOver(state.status) && (state.status !== "ready" || state.info.kind === "daily");
  return atStake ? <p class="muted">{t("replacesGame")}</p> : null;
}
