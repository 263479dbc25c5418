import { useEffect, useRef, useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { useWindowEvent } from "../../lib/hooks";
import { keyName } from "../../lib/util";
import type { RequestError } from "../../net/connection";
import type { GameState, LiveGame } from "../../shared/game/liveGame";
import { hasProgress } from "../../shared/game/mayReplace";
import { notify, notifyError } from "../../shared/page/notices";
import { sizeOf, startGame } from "../../shared/setup/newGame";

const t = strings("solo");

/** The server keeps the old game for 15 seconds, so an Undo at the last moment still finds it. */
const UNDO_MS = 10000;

/** A restart that is instant and, where it cost progress, can be undone for a while. */
export function useRestart(game: LiveGame, state: GameState) {
  /** The game that a restart made, while the one before it can be had back. */
  const [successor, setSuccessor] = useState<string>();
  const awaitingSuccessor = useRef(false);
  const canUndo = successor === state.info.game && !state.result;
  useEffect(() => {
    const timer = setTimeout(() => setSuccessor(undefined), UNDO_MS);
    return () => clearTimeout(timer);
  }, [successor]);

  async function restart(): Promise<void> {
    // A second press would swap one untouched board for another, and lose the game that is being kept.
    if (awaitingSuccessor.current || (canUndo && state.status === "ready")) return;
    const undoable = hasProgress(state);
    awaitingSuccessor.current = undoable;
    try {
      await startGame(game, { ...sizeOf(game, state.info), undoable });
      if (undoable) setSuccessor(game.state.value?.info.game);
    } catch (error) {
      notifyError(error);
    }
    awaitingSuccessor.current = false;
  }

  function undo(): void {
    setSuccessor(undefined);
    game.connection.request("undo_new_game", {}).catch((error: RequestError) => {
      if (error.code === "no_game") notify(t("undoTooLate"));
      else notifyError(error);
    });
  }

  useWindowEvent("keydown", (event) => {
    const pressed = (event.ctrlKey || event.metaKey) && keyName(event) === "z";
    if (pressed && canUndo && !(event.target as Element).closest("dialog")) undo();
  });

  return { restart, undo: canUndo ? undo : undefined };
}
