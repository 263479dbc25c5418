import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import type { LiveGame } from "../game/liveGame";
import { mayReplace } from "../game/mayReplace";
import { notifyError } from "../page/notices";
import { navigate } from "../page/router";
import { startGame } from "../setup/newGame";
import { Button } from "../ui/controls";
import type { Recording } from "./recording";

const t = strings("replay");

/** Asks first where there is progress to lose, and goes to the board once `start` has made it the current game. */
export async function playInstead(game: LiveGame, start: () => Promise<unknown>): Promise<void> {
  if (await mayReplace(game)) await start().then(() => navigate("/"), notifyError);
}

interface Props {
  game: LiveGame;
  recording: Recording;
  /** How many of its moves the replay has shown. */
  made: number;
  /** Makes the position after `count` moves the current game. */
  retry(count: number): Promise<unknown>;
  children?: ComponentChildren;
}

/** The ways from a replay to a game of one's own. */
export function PlayAgain({ game, recording: { moves, result }, made, retry, children }: Props) {
  const [busy, setBusy] = useState(false);
  function play(start: () => Promise<unknown>): void {
    if (busy) return;
    setBusy(true);
    playInstead(game, start).then(() => setBusy(false));
  }
  // A finished position has nothing left to try, so the move that ended it is taken back.
  const last = Math.max(0, moves.length - 1);
  const board = result.code ? { code: result.code } : { layout: result.layout };
  return (
    <section class="card stack" aria-label={t("actions")} aria-busy={busy}>
      <div class="row actions">
        <Button primary icon="restart" onClick={() => play(() => retry(Math.min(made, last)))}>
          {t(made > last ? "retryLast" : "retry")}
        </Button>
      </div>
      <div class="row actions">
        <Button onClick={() => play(() => startGame(game, board))}>{t("playBoard")}</Button>
        {children}
      </div>
    </section>
  );
}
