import { useLayoutEffect } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { formatSeconds } from "../../lib/format";
import { remembered } from "../../lib/storage";
import { useStore } from "../../lib/store";
import type { GameState } from "../../shared/game/liveGame";
import { type Sitting, summarise, withGame } from "./sitting";

const t = strings("solo");

const sitting = remembered("sitting", (stored): Sitting => (Array.isArray(stored) ? stored.filter(Boolean) : []));

/** Counts the solo games as they are played, and sums them up in one line. */
export function SittingStrip({ state: { info, status, result }, hidden }: { state: GameState; hidden: boolean }) {
  useLayoutEffect(() => {
    if (info.kind !== "solo" || status === "ready") return;
    // Writing to storage waits until the move is on the screen.
    setTimeout(() => sitting.set(withGame(sitting.value, info, result, Date.now())), 50);
  }, [info.game, status]);
  const { played, won, times } = summarise(useStore(sitting), info, Date.now());
  if (hidden || played === 0) return null;
  return (
    <p class="muted live-figures sitting">
      {t("sitting", { played, won })}
      {times &&
        ` · ${t("sittingTimes", { best: formatSeconds(times.bestMs, 2), mean: formatSeconds(times.meanMs, 2) })}`}
    </p>
  );
}
