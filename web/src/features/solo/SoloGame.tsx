import { useLayoutEffect, useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { useShortcuts } from "../../lib/hooks";
import { useStore } from "../../lib/store";
import type { Game, NewGame } from "../../net/protocol";
import type { GameState, LiveGame } from "../../shared/game/liveGame";
import { PlayArea } from "../../shared/game/PlayArea";
import { coarsePointer } from "../../shared/game/useFit";
import { HelpCard, HelpTools } from "../../shared/hints/HelpControls";
import { useHelp } from "../../shared/hints/useHelp";
import { notifyError } from "../../shared/page/notices";
import { settings } from "../../shared/page/settings";
import { rulesOf, sizeOf, startGame } from "../../shared/setup/newGame";
import { Button, Segmented, Toggle } from "../../shared/ui/controls";
import { CustomDialog } from "./CustomDialog";
import { SoloResult } from "./SoloResult";

const setting = strings("settings");
const ui = strings("ui");
const t = strings("solo");

const TABS = ["beginner", "intermediate", "expert", "custom"] as const;

const start = (game: LiveGame, board: NewGame) => void startGame(game, board).catch(notifyError);

/** What kind of board this is, and before the first move how to begin. */
function Caption({ state: { info, status } }: { state: GameState }) {
  const coarse = useStore(coarsePointer);
  const traits = [t("size", { ...info }), info.no_guess && setting("noGuess"), info.cascade && setting("cascade")];
  return (
    <p class="muted caption">
      <b>{traits.filter(Boolean).join(" · ")}</b>
      {status === "ready" && t(info.start ? "tipStart" : coarse ? "tipTouch" : "tipMouse")}
    </p>
  );
}

/** A board that is still untouched takes a change of rules at once. */
function restartOnNewRules(game: LiveGame): () => void {
  return settings.watch((now, before) => {
    const state = game.state.value;
    const untouched = state?.status === "ready" && state.info.kind === "solo" && !state.info.start;
    const changed = JSON.stringify(rulesOf(now)) !== JSON.stringify(rulesOf(before));
    // Settings are shared with the tab that has taken over, and the game is that tab's now.
    if (untouched && changed && game.connection.link.value !== "replaced") start(game, sizeOf(game, state.info));
  });
}

export function SoloGame({ game, state }: { game: LiveGame; state: GameState }) {
  const { info, status, result } = state;
  const [customising, setCustomising] = useState(false);
  const { noGuess } = useStore(settings);
  const help = useHelp(game, state);
  const paused = status === "paused";
  const pausable = paused || (status === "playing" && help.available);

  const restart = () => start(game, sizeOf(game, info));
  const togglePause = () => void (pausable && game.setPaused(!paused).catch(notifyError));
  // N lies among the movement keys, so a slip must not throw a game away.
  const restartIfIdle = () => status !== "playing" && !paused && restart();
  useShortcuts({ f2: restart, n: restartIfIdle, h: help.ask, o: help.toggleOdds, p: togglePause, escape: help.stop });
  useLayoutEffect(() => restartOnNewRules(game), []);

  return (
    <>
      <div class="row levels">
        <Segmented<Game["level"]>
          label={t("level")}
          value={info.level === "beginner8" ? "custom" : info.level}
          options={TABS.map((value) => ({ value, label: ui(value) }))}
          onChange={(level) => (level === "custom" ? setCustomising(true) : start(game, { level }))}
        />
        <Toggle label={setting("noGuess")} value={noGuess} onChange={(on) => settings.patch({ noGuess: on })} />
      </div>
      <PlayArea
        game={game}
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
      {customising && <CustomDialog game={game} size={info} onClose={() => setCustomising(false)} />}
    </>
  );
}
