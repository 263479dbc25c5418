import { useEffect } from "preact/hooks";
import { useStore } from "../../lib/store";
import { type Answer, useAnswer } from "../../net/api";
import type { DailyMessage } from "../../net/protocol";
import { player } from "../../net/session";
import type { LiveGame } from "../../shared/game/liveGame";

/** `endsAt` is on this device's clock, which unlike `performance.now()` runs on while it sleeps. */
export type Today = DailyMessage & { endsAt: number };

/** Today's board and the player's attempt, asked for again when either changes. */
export function useDaily(game: LiveGame): Answer<Today> {
  const state = useStore(game.state);
  const finished = state?.info.kind === "daily" && state.result !== undefined;
  const answer = useAnswer(`${useStore(player)?.id} ${finished}`, async () => {
    const daily = await game.connection.request("daily", {});
    return { ...daily, endsAt: Date.now() + daily.ends_in_ms };
  });
  useEffect(() => {
    const endsAt = answer.value?.endsAt ?? Infinity;
    const timer = setInterval(() => Date.now() >= endsAt && answer.retry(), 1000);
    return () => clearInterval(timer);
  }, [answer.value]);
  return answer;
}
