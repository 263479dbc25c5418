import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import { useApi } from "../../net/api";
import type { ReviewBody } from "../../net/protocol";
import { ResultCard } from "../../shared/game/ResultCard";
import { previewLinkTo, visits } from "../../shared/page/router";
import { PlayAgain } from "../../shared/playback/practice";
import { Replay } from "../../shared/playback/Replay";
import type { StoredGame } from "../../shared/playback/recording";
import { ShareButton } from "../../shared/playback/ShareButton";
import { Exports } from "../../shared/playback/saving";
import { formatMoment, gameName, joined } from "../../shared/records/labels";
import { Shares } from "../../shared/records/Shares";
import { Loaded } from "../../shared/ui/Loaded";
import { PlayerName } from "../../shared/ui/PlayerName";
import { ReportButton } from "../../shared/ui/ReportButton";
import type { ViewProps } from "../../shared/view";

const records = strings("records");
const t = strings("replay");

export function GameView({ game, params, query }: ViewProps) {
  const path = `games/${encodeURIComponent(params.id ?? "")}`;
  const answer = useApi<StoredGame>(`${path}?changes=true&pointer=true`);
  const review = useApi<ReviewBody>(`${path}/review?changes=true`);
  const visit = useStore(visits);
  const stored = answer.value;
  // Playback need not wait for the review, unless that decides where to begin.
  const waiting = query.has("review") && !review.value && !review.error;
  return (
    <div class="page wide">
      <div class="view-title">
        <h1>{stored && !stored.shares ? <PlayerName player={stored.player} linked /> : t("replay")}</h1>
        {stored && <p class="muted">{joined(gameName(stored), formatMoment(stored.ended_at))}</p>}
        {stored?.round && (
          <a href={`#/round/${stored.round}`}>{joined(records("place", { rank: stored.rank }), t("wholeRace"))}</a>
        )}
        {stored && <ReportButton player={stored.player} game={stored.game} />}
      </div>
      <Loaded answer={waiting ? { ...answer, value: undefined } : answer} missing={t("noGame")}>
        {(recording) => (
          <Replay key={visit} recording={recording} review={review} query={query}>
            {({ made, grid }) => (
              <>
                <ResultCard result={recording.result} />
                {recording.shares && (
                  <section class="card">
                    <Shares shares={recording.shares} />
                  </section>
                )}
                <PlayAgain
                  game={game}
                  recording={recording}
                  made={made}
                  retry={(moves) => game.connection.request("practice", { game: recording.game, moves })}
                >
                  <ShareButton title={t("share")} label={t("link")} link={previewLinkTo(`/game/${recording.game}`)} />
                  <a class="button" href={`#/ghost/${recording.game}`}>
                    {t("ghost")}
                  </a>
                </PlayAgain>
                <Exports position={{ grid, mines: recording.mines }} game={recording.game} />
              </>
            )}
          </Replay>
        )}
      </Loaded>
    </div>
  );
}
