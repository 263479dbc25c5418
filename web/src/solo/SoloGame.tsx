import { useLayoutEffect, useState } from "preact/hooks";
import { notifyError } from "../app/notices";
import { settings } from "../app/settings";
import { t as app } from "../app/strings";
import { game } from "../game/current";
import type { GameState } from "../game/liveGame";
import { PlayArea } from "../game/PlayArea";
import { coarsePointer } from "../game/useFit";
import { HelpCard, HelpTools } from "../help/HelpControls";
import { useHelp } from "../help/useHelp";
import { useShortcuts } from "../lib/hooks";
import { useStore } from "../lib/store";
import type { Game, NewGame } from "../net/protocol";
import { connection } from "../net/session";
import { Button, Segmented, Toggle } from "../ui/controls";
import { t as ui } from "../ui/strings";
import { CustomDialog } from "./CustomDialog";
import { rulesOf, sizeOf, startGame } from "./newGame";
import { SoloResult } from "./SoloResult";
import { t } from "./strings";

const TABS = ["beginner", "intermediate", "expert", "custom"] as const;

const start = (board: NewGame) => void startGame(board).catch(notifyError);

/** What kind of board this is, and before the first move how to begin. */
function Caption({ state: { info, status } }: { state: GameState }) {
  const coarse = useStore(coarsePointer);
  const traits = [t("size", { ...info }), info.no_guess && app("noGuess"), info.cascade && app("cascade")];
  return (
    <p class="muted caption">
      <b>{traits.filter(Boolean).join(" · ")}</b>
      {status === "ready" && t(info.start ? "tipStart" : coarse ? "tipTouch" : "tipMouse")}
    </p>
  );
}

/** A board that is still untouched takes a change of rules at once. */
function restartOnNewRules(): () => void {
  return settings.watch((now, before) => {
    const state = game.state.value;
    const untouched = state?.status === "ready" && state.info.kind === "solo" && !state.info.start;
    const changed = JSON.stringify(rulesOf(now)) !== JSON.stringify(rulesOf(before));
    // Settings are shared with the tab that has taken over, and the game is that tab's now.
    if (untouched && changed && connection.link.value !== "replaced") start(sizeOf(state.info));
  });
}

export function SoloGame({ state }: { state: GameState }) {
  const { info, status, result } = state;
  const [customising, setCustomising] = useState(false);
  const { noGuess } = useStore(settings);
  const help = useHelp(state);
  const paused = status === "paused";
  const pausable = paused || (status === "playing" && help.available);

  const restart = () => start(sizeOf(info));
  const togglePause = () => void (pausable && game.setPaused(!paused).catch(notifyError));
  // N lies among the movement keys, so a slip must not throw a game away.
  const restartIfIdle = () => status !== "playing" && !paused && restart();
  useShortcuts({ f2: restart, n: restartIfIdle, h: help.ask, o: help.toggleOdds, p: togglePause, escape: help.stop });
  useLayoutEffect(restartOnNewRules, []);

  return (
    <>
      <div class="row levels">
        <Segmented<Game["level"]>
          label={t("level")}
          value={info.level === "beginner8" ? "custom" : info.level}
          options={TABS.map((value) => ({ value, label: ui(value) }))}
          onChange={(level) => (level === "custom" ? setCustomising(true) : start({ level }))}
        />
        <Toggle label={app("noGuess")} value={noGuess} onChange={(on) => settings.patch({ noGuess: on })} />
      </div>
      <PlayArea
        state={state}
        highlights={help.highlights}
        probabilities={help.odds?.probabilities}
        spotlight={help.advice}
        onRestart={restart}
        onHint={help.ask}
        onPeek={help.peek}
        cover={
          paused && (
            <Button primary icon="play" onClick={togglePause}>
              {t("resume")}
            </Button>
          )
        }
        tools={
          <>
            <HelpTools help={help} />
            <Button
              icon="pause"
              title={t("pauseHelp")}
              aria-pressed={paused}
              disabled={!pausable}
              onClick={togglePause}
            >
              {t("pause")}
            </Button>
          </>
        }
      />
      {result ? (
        <SoloResult id={info.game} result={result} onRestart={restart} />
      ) : help.advice || help.odds || help.autoplaying ? (
        <HelpCard help={help} />
      ) : (
        <Caption state={state} />
      )}
      {customising && <CustomDialog size={info} onClose={() => setCustomising(false)} />}
    </>
  );
}
