import { useLayoutEffect, useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { useShortcuts } from "../../lib/hooks";
import { useStore } from "../../lib/store";
import type { Game } from "../../net/protocol";
import { gradeText } from "../../shared/game/gradeText";
import type { GameState, LiveGame } from "../../shared/game/liveGame";
import { wasOvertaken } from "../../shared/game/liveGame";
import { hasProgress, mayReplace } from "../../shared/game/mayReplace";
import { PlayArea } from "../../shared/game/PlayArea";
import { coarsePointer, smallScreen } from "../../shared/game/useFit";
import { HelpCard, HelpTools } from "../../shared/hints/HelpControls";
import { useHelp } from "../../shared/hints/useHelp";
import { notifyError } from "../../shared/page/notices";
import { settings } from "../../shared/page/settings";
import { rulesOf, sizeOf, startGame } from "../../shared/setup/newGame";
import { Button, Segmented } from "../../shared/ui/controls";
import { CustomDialog } from "./CustomDialog";
import { LessonOffer } from "./LessonOffer";
import { NoGuessSwitch } from "./NoGuessSwitch";
import { ResumeButton } from "./SetAside";
import { SittingStrip } from "./SittingStrip";
import { SoloResult } from "./SoloResult";
import { useRestart } from "./useRestart";
import { useUnrankingKeys } from "./useUnrankingKeys";

const setting = strings("settings");
const ui = strings("ui");
const t = strings("solo");

const TABS = ["beginner", "intermediate", "expert", "custom"] as const;

function firstTip(game: LiveGame, { start }: Game, coarse: boolean): string {
  if (game.firstClickCanLose) return t("tipLayout");
  if (start) return t("tipStart");
  return t(coarse ? "tipTouch" : "tipMouse");
}

/** What kind of board this is, and before the first move how to begin. */
function Caption({ game, state: { info, status } }: { game: LiveGame; state: GameState }) {
  const coarse = useStore(coarsePointer);
  const traits = [
    t("size", { ...info }),
    info.no_guess && setting("noGuess"),
    info.grade && gradeText(info.grade),
    info.cascade && setting("cascade"),
  ];
  return (
    <p class="muted caption">
      <b>{traits.filter(Boolean).join(" · ")}</b>
      {status === "ready" && firstTip(game, info, coarse)}
    </p>
  );
}

/** A board that is still untouched takes a change of rules at once. */
function restartOnNewRules(game: LiveGame): () => void {
  return settings.watch((now, before) => {
    const state = game.state.value;
    // Settings are shared with the tab that has taken over, and the game is that tab's now.
    if (state?.status !== "ready" || game.connection.link.value === "replaced") return;
    const { info } = state;
    if (info.kind !== "solo" || info.start || game.firstClickCanLose) return;
    // The switch and the custom form start their board first, and change the setting afterwards.
    const had = game.starting
      ? before
      : {
          ...before,
          noGuess: now.noGuess === info.no_guess ? now.noGuess : before.noGuess,
          grade: now.grade === (info.grade ?? "any") ? now.grade : before.grade,
        };
    if (JSON.stringify(rulesOf(now)) === JSON.stringify(rulesOf(had))) return;
    startGame(game, sizeOf(game, info)).catch((error) => {
      notifyError(error);
      settings.patch({ noGuess: info.no_guess, grade: info.grade ?? "any" });
    });
  });
}

export function SoloGame({ game, state }: { game: LiveGame; state: GameState }) {
  const { info, status, result } = state;
  const [customising, setCustomising] = useState(false);
  const small = useStore(smallScreen);
  const gameWaits = useStore(game.setAside).includes("solo");
  const help = useHelp(game, state);
  const { restart, undo } = useRestart(game, state);
  const { guard, question } = useUnrankingKeys(info.rankable && help.available);
  const paused = status === "paused";
  const pausable = paused || (status === "playing" && help.available);

  async function choose(level: Game["level"]): Promise<void> {
    if (level === "custom") setCustomising(true);
    else if (await mayReplace(game)) startGame(game, { level }).catch(notifyError);
  }
  function togglePause(): void {
    if (pausable) game.setPaused(!paused).catch((error) => wasOvertaken(error) || notifyError(error));
  }
  useShortcuts({
    f2: restart,
    // N lies among the movement keys, so a slip must not throw a game away.
    n: () => hasProgress(state) || restart(),
    h: guard(help.ask),
    o: guard(help.toggleOdds),
    p: pausable ? guard(togglePause) : togglePause,
    escape: help.stop,
  });
  useLayoutEffect(() => restartOnNewRules(game), []);

  const helping = Boolean(help.slide || help.odds || help.autoplaying);
  const noGuessSwitch = <NoGuessSwitch game={game} shown={info} />;
  return (
    <>
      <PlayArea
        game={game}
        state={state}
        highlights={help.highlights}
        probabilities={help.odds?.probabilities}
        spotlight={help.spotlight}
        onRestart={restart}
        onHint={guard(help.ask)}
        onPeek={help.peek}
        heading={
          <div class="row levels">
            <Segmented<Game["level"]>
              label={t("level")}
              value={info.level === "beginner8" ? "custom" : info.level}
              options={TABS.map((value) => ({ value, label: ui(value) }))}
              onChange={choose}
            />
            {!small && noGuessSwitch}
          </div>
        }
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
      >
        {result ? (
          <SoloResult id={info.game} result={result} note={help.lossNote} onRestart={restart} />
        ) : helping ? (
          <HelpCard help={help} />
        ) : (
          <>
            {undo ? (
              <div class="row undo">
                {t("restarted")}
                <Button icon="restart" title="Ctrl+Z" onClick={undo}>
                  {t("undo")}
                </Button>
              </div>
            ) : (
              <Caption game={game} state={state} />
            )}
            {status === "ready" && <LessonOffer />}
            <div class="row">
              {small && noGuessSwitch}
              {gameWaits && status === "ready" && <ResumeButton game={game} kind="solo" />}
            </div>
          </>
        )}
        <SittingStrip state={state} hidden={!result && helping} />
      </PlayArea>
      {customising && <CustomDialog game={game} shown={info} onClose={() => setCustomising(false)} />}
      {question}
    </>
  );
}
