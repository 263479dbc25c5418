import { strings } from "../../i18n/i18n";
import { useApi } from "../../net/api";
import { LEVELS, type ProfileBody, type Tally } from "../../net/protocol";
import { ReadingTimes } from "../../shared/coach/ReadingTimes";
import { OwnLearning } from "../../shared/learn/WeakestPattern";
import { listName } from "../../shared/records/labels";
import { Choices } from "../../shared/records/query";
import { RecordsPage } from "../../shared/records/RecordsPage";
import { TimeLink } from "../../shared/records/tables";
import { Stats } from "../../shared/ui/controls";
import { Loaded } from "../../shared/ui/Loaded";
import { PlayerName } from "../../shared/ui/PlayerName";
import { ReportButton } from "../../shared/ui/ReportButton";
import type { ViewProps } from "../../shared/view";
import { History } from "./History";
import { PlayerEvents } from "./PlayerEvents";
import { Progress } from "./Progress";

const t = strings("records");

const LIST_ORDER = [...Object.keys(LEVELS), "daily"];
const placeOf = ({ list }: Tally) => LIST_ORDER.indexOf(list.split("/")[0] ?? "");

function TallyCard({ list, played, won, streak, best_streak, best_time_ms, best_game }: Tally) {
  return (
    <section class="card stack tally">
      <div class="setting">
        <h2>{listName(list)}</h2>
        {best_time_ms !== undefined && (
          <span class="best-time">
            <span class="muted">{t("best")}</span> <TimeLink timeMs={best_time_ms} game={best_game} />
          </span>
        )}
      </div>
      <Stats
        items={[
          { label: t("wins"), value: `${won}/${played}` },
          { label: t("winRate"), value: `${Math.floor((100 * won) / Math.max(1, played))}%` },
          { label: t("streak"), value: streak },
          { label: t("bestStreak"), value: best_streak },
        ]}
      />
    </section>
  );
}

function Achievements({ profile, choices }: { profile: ProfileBody; choices: Choices }) {
  const { player, lists, rating, deviation, races, provisional } = profile;
  const tallies = [...lists].sort((a, b) => placeOf(a) - placeOf(b));
  const plotted = lists.filter(({ won }) => won > 0).sort((a, b) => b.won - a.won);
  return (
    <>
      {(tallies.length > 0 || rating !== undefined) && (
        <div class="columns">
          {tallies.map((tally) => (
            <TallyCard key={tally.list} {...tally} />
          ))}
          {rating !== undefined && (
            <section class="card stack tally">
              <h2>{t("races")}</h2>
              <Stats
                items={[
                  { label: t(provisional ? "provisionalRating" : "rating"), value: rating },
                  { label: t("deviation"), value: `± ${deviation}` },
                  { label: t("races"), value: races },
                ]}
              />
            </section>
          )}
        </div>
      )}
      <OwnLearning profile={player.id} />
      {plotted.length > 0 && <Progress id={player.id} lists={plotted.map(({ list }) => list)} choices={choices} />}
      <ReadingTimes player={player.id} />
      <PlayerEvents key={player.id} id={player.id} />
      <History id={player.id} choices={choices} />
    </>
  );
}

export function PlayerView({ params, query }: ViewProps) {
  const id = encodeURIComponent(params.id ?? "");
  const answer = useApi<ProfileBody>(`players/${id}`);
  return (
    <RecordsPage
      title={answer.value ? <PlayerName player={answer.value.player} /> : t("player")}
      aside={answer.value && <ReportButton player={answer.value.player} />}
    >
      <Loaded answer={answer} missing={t("noPlayer")}>
        {(profile) => <Achievements profile={profile} choices={new Choices(`/player/${id}`, query)} />}
      </Loaded>
    </RecordsPage>
  );
}
