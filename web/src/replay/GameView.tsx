import { useState } from "preact/hooks";
import { linkTo, type ViewProps, visits } from "../app/router";
import { ResultCard } from "../game/ResultCard";
import { useStore } from "../lib/store";
import { useApi } from "../net/api";
import { connection } from "../net/session";
import { formatMoment, gameName, joined } from "../records/labels";
import { t as records } from "../records/strings";
import { boardAddress } from "../solo/links";
import { CopyField } from "../ui/CopyField";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Loaded } from "../ui/Loaded";
import { PlayerName } from "../ui/PlayerName";
import { playWhen, ReplacesGame } from "./practice";
import type { Review, StoredGame } from "./protocol";
import { type Position, Replay } from "./Replay";
import { t } from "./strings";

function Actions({ stored, made }: Position & { stored: StoredGame }) {
  const { game, moves, result } = stored;
  const [sharing, setSharing] = useState(false);
  // A finished position has nothing left to try, so the last move is taken back.
  const retry = () => playWhen(connection.request("practice", { game, moves: Math.min(made, moves.length - 1) }));
  return (
    <section class="card stack" aria-label={t("actions")}>
      <div class="row actions">
        <Button primary icon="restart" disabled={moves.length === 0} onClick={retry}>
          {t(made < moves.length ? "retry" : "retryLast")}
        </Button>
        <a class="button" href={`#${boardAddress(result)}`}>
          {t("playBoard")}
        </a>
        <Button icon="share" onClick={() => setSharing(true)}>
          {t("share")}
        </Button>
      </div>
      <ReplacesGame />
      {sharing && (
        <Dialog title={t("share")} onClose={() => setSharing(false)}>
          <CopyField label={t("link")} text={linkTo(`/game/${game}`)} />
        </Dialog>
      )}
    </section>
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
            {(position) => (
              <>
                <ResultCard result={game.result} />
                <Actions stored={game} {...position} />
              </>
            )}
          </Replay>
        )}
      </Loaded>
    </div>
  );
}
