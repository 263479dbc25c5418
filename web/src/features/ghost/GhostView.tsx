import { strings } from "../../i18n/i18n";
import { formatSeconds } from "../../lib/format";
import { remembered } from "../../lib/storage";
import { useStore } from "../../lib/store";
import { useApi } from "../../net/api";
import type { GhostBody } from "../../net/protocol";
import { connection } from "../../net/session";
import { mayReplace } from "../../shared/game/mayReplace";
import { notifyError } from "../../shared/page/notices";
import { boardName } from "../../shared/records/labels";
import { BackToRace } from "../../shared/room/BackToRace";
import { boundToRace } from "../../shared/room/room";
import { Button } from "../../shared/ui/controls";
import { Loaded } from "../../shared/ui/Loaded";
import { PlayerName } from "../../shared/ui/PlayerName";
import type { ViewProps } from "../../shared/view";
import { GhostRace } from "./GhostRace";
import { openedBy, safeCells } from "./progress";
import { t } from "./words";
import "./ghost.css";

const replay = strings("replay");

/** Which game is being played against which ghost. To the server it is only practice on a stored board. */
const attempt = remembered("ghost", (stored) => (stored ?? {}) as { ghost?: string; game?: string });

function Challenge({ ghost, onAccept }: { ghost: GhostBody; onAccept(): void }) {
  const online = useStore(connection.link) === "online";
  const figures = {
    seconds: formatSeconds(ghost.time_ms),
    percent: Math.floor((100 * openedBy(ghost)) / safeCells(ghost)),
  };
  return (
    <section class="card stack ghost-challenge">
      <h2>
        <PlayerName player={ghost.player} linked />
      </h2>
      <p class="muted">{boardName(ghost)}</p>
      <p>{t(ghost.status === "won" ? "won" : "lost", figures)}</p>
      <Button primary icon="play" disabled={!online} onClick={onAccept}>
        {t("accept")}
      </Button>
      <p class="muted">{t("about")}</p>
    </section>
  );
}

export function GhostView({ game, params: { id = "" } }: ViewProps) {
  const answer = useApi<GhostBody>(`games/${encodeURIComponent(id)}/ghost`);
  const state = useStore(game.state);
  const racing = useStore(boundToRace);
  const current = useStore(attempt);
  const underWay = state && current.ghost === id && current.game === state.info.game;

  function start(): void {
    game.connection
      .request("practice", { game: id })
      .then((started) => attempt.set({ ghost: id, game: started.game }), notifyError);
  }
  return (
    <div class="ghost">
      <h1 class="sr-only">{t("title")}</h1>
      {racing ? (
        <BackToRace />
      ) : (
        <Loaded answer={answer} missing={replay("noGame")}>
          {(ghost) =>
            underWay ? (
              <GhostRace game={game} state={state} ghost={ghost} onRestart={start} />
            ) : (
              <Challenge ghost={ghost} onAccept={() => mayReplace(game).then((yes) => yes && start())} />
            )
          }
        </Loaded>
      )}
    </div>
  );
}
