import { useState } from "preact/hooks";
import { linkTo, type ViewProps, visits } from "../app/router";
import { Exports } from "../files/saving";
import { ResultCard } from "../game/ResultCard";
import { useStore } from "../lib/store";
import { useApi } from "../net/api";
import { connection } from "../net/session";
import { formatMoment, gameName, joined } from "../records/labels";
import { t as records } from "../records/strings";
import { CopyField } from "../ui/CopyField";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Loaded } from "../ui/Loaded";
import { PlayerName } from "../ui/PlayerName";
import { PlayAgain } from "./practice";
import type { Review, StoredGame } from "./protocol";
import { Replay } from "./Replay";
import { t } from "./strings";

function Share({ game }: StoredGame) {
  const [sharing, setSharing] = useState(false);
  return (
    <>
      <Button icon="share" label={t("share")} onClick={() => setSharing(true)} />
      {sharing && (
        <Dialog title={t("share")} onClose={() => setSharing(false)}>
          <CopyField label={t("link")} text={linkTo(`/game/${game}`)} />
        </Dialog>
      )}
    </>
  );
}

export function GameView({ params, query }: ViewProps) {
  const path = `games/${encodeURIComponent(params.id ?? "")}`;
  const answer = useApi<StoredGame>(`${path}?changes=true`);
  const review = useApi<Review>(`${path}/review`);
  const visit = useStore(visits);
  const stored = answer.value;
  // Playback need not wait for the review, unless that decides where to begin.
  const waiting = query.has("review") && !review.value && !review.error;
  return (
    <div class="page wide">
      <div class="view-title">
        <h1>{stored ? <PlayerName player={stored.player} linked /> : t("replay")}</h1>
        {stored && <p class="muted">{joined(gameName(stored), formatMoment(stored.ended_at))}</p>}
        {stored?.round && (
          <a href={`#/round/${stored.round}`}>{joined(records("place", { rank: stored.rank }), t("wholeRace"))}</a>
        )}
      </div>
      <Loaded answer={waiting ? { ...answer, value: undefined } : answer} missing={t("noGame")}>
        {(game) => (
          <Replay key={visit} recording={game} review={review} query={query}>
            {({ made, grid }) => (
              <>
                <ResultCard result={game.result} />
                <PlayAgain
                  recording={game}
                  made={made}
                  retry={(moves) => connection.request("practice", { game: game.game, moves })}
                >
                  <Share {...game} />
                </PlayAgain>
                <Exports position={{ grid, mines: game.mines }} game={game.game} />
              </>
            )}
          </Replay>
        )}
      </Loaded>
    </div>
  );
}
