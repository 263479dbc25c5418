import { strings } from "../../i18n/i18n";
import { formatRate } from "../../lib/format";
import { Digits } from "./Digits";
import type { GameState } from "./liveGame";
import { useElapsed } from "./useElapsed";

const t = strings("game");

const FACES = {
  calm: "M11.500 12v2M20.500 12v2M10.500 19.500c2.500 4 8.500 4 11 0",
  tense: "M11.500 11v3M20.500 11v3M16 18.500a2.600 2.800 0 1 0 .1 0",
  paused: "M9 14c1 1.500 4 1.500 5 0M18 14c1 1.500 4 1.500 5 0M14 21h4",
  won: "M6 12h20M9 12.500c0 4 5 4 5 0M10 13.500h3M18 12.500c0 4 5 4 5 0M19 13.500h3M11 20.500c3 3 8 2.500 10.500-1",
  lost: "M9.500 11l4 4m0-4l-4 4M18.500 11l4 4m0-4l-4 4M11 22.500c2.500-3.500 7.500-3.500 10 0",
};

function Face({ state: { status }, holding }: { state: GameState; holding: boolean }) {
  const mood = status !== "ready" && status !== "playing" ? status : holding ? "tense" : "calm";
  return (
    <svg class="face" viewBox="0 0 32 32" aria-hidden="true">
      <circle cx="16" cy="16" r="14.500" />
      <path d={FACES[mood]} />
    </svg>
  );
}

function Clock({ state }: { state: GameState }) {
  const seconds = Math.floor(useElapsed(state, 1000) / 1000);
  return <Digits role="timer" value={seconds} label={t("seconds", { count: seconds })} />;
}

export function LiveClicks({ state }: { state: GameState }) {
  const rate = formatRate(state.clicks, useElapsed(state, 1000));
  return <p class="muted live-figures">{t("liveClicks", { clicks: state.clicks, rate })}</p>;
}

/** The mine counter, the face and the clock. The face is a button where a new game can be started. */
export function Hud({ state, holding, onRestart }: { state: GameState; holding: boolean; onRestart?: () => void }) {
  const face = <Face state={state} holding={holding} />;
  return (
    <div class="hud">
      <Digits role="img" value={state.minesLeft} label={t("minesLeft", { count: state.minesLeft })} />
      {onRestart ? (
        <button
          type="button"
          class="face-button"
          aria-label={t("newGame")}
          title={`${t("newGame")} (F2)`}
          onClick={onRestart}
        >
          {face}
        </button>
      ) : (
        face
      )}
      <Clock state={state} />
    </div>
  );
}
