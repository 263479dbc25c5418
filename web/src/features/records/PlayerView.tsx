import { strings } from "../../i18n/i18n";
import { formatEfficiency, formatRate } from "../../lib/format";
import { useApi } from "../../net/api";
import { type HistoryBody, LEVELS, type ProfileBody, type Tally } from "../../net/protocol";
import { standing } from "../../shared/game/ResultCard";
import { formatMoment, gameName, listName } from "../../shared/records/labels";
import { Pager } from "../../shared/records/Pager";
import { Choices } from "../../shared/records/query";
import { RecordsPage } from "../../shared/records/RecordsPage";
import { type Column, Table, TimeLink } from "../../shared/records/tables";
import { Stats } from "../../shared/ui/controls";
import { Icon } from "../../shared/ui/Icon";
import { Loaded } from "../../shared/ui/Loaded";
import { PlayerName } from "../../shared/ui/PlayerName";
import type { ViewProps } from "../../shared/view";
import { Progress } from "./Progress";

const t = strings("records");

type PastGame = HistoryBody["games"][number];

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

function Outcome({ game }: { game: PastGame }) {
  const won = game.status === "won";
  return (
    <div class="past-game">
      <span
        class={won ? "won" : "lost"}
        role="img"
        aria-label={t(won ? "won" : "lost")}
        title={t(won ? "won" : "lost")}
      >
        <Icon name={won ? "check" : "close"} />
      </span>
      <span>
        {gameName(game)}
        <small class="muted">
          {formatMoment(game.ended_at)}
          {(game.round || (won && !game.ranked)) && " · "}
          {game.round ? (
            <a href={`#/round/${game.round}`}>{t("place", { rank: game.rank })}</a>
          ) : (
            won && !game.ranked && standing(game)
          )}
        </small>
      </span>
    </div>
  );
}

function historyColumns(): Column<PastGame>[] {
  const figure = (show: (game: PastGame, solved: number) => string) => (game: PastGame) =>
    game.solved_bbbv === undefined ? "–" : show(game, game.solved_bbbv);
  // A retry's figures cover moves that were not the player's.
  const rate: typeof figure = (show) => figure((game, solved) => (game.kind === "practice" ? "–" : show(game, solved)));
  const bbbv = figure((game, solved) => (solved === game.bbbv ? `${solved}` : `${solved}/${game.bbbv}`));
  return [
    { label: t("game"), class: "name", cell: (game) => <Outcome game={game} /> },
    {
      label: t("time"),
      class: "figure",
      cell: (game) => <TimeLink timeMs={game.time_ms} game={game.bbbv === undefined ? undefined : game.game} />,
    },
    { label: "3BV", class: "figure extra", cell: bbbv },
    { label: "3BV/s", class: "figure", cell: rate((game, solved) => formatRate(solved, game.time_ms)) },
    {
      label: t("efficiency"),
      class: "figure extra",
      cell: rate((game, solved) => formatEfficiency(solved, game.clicks)),
    },
  ];
}

function PastGames({ id, choices }: { id: string; choices: Choices }) {
  const answer = useApi<HistoryBody>(`players/${id}/games?page=${choices.page}`);
  return (
    <section class="card listing-card">
      <h2>{t("history")}</h2>
      <Loaded answer={answer}>
        {({ games }) =>
          games.length > 0 ? (
            <Table rows={games} columns={historyColumns()} />
          ) : (
            <p class="placeholder">{t(choices.page > 1 ? "noMore" : "noGames")}</p>
          )
        }
      </Loaded>
      <Pager choices={choices} more={answer.value?.more} />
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
      {plotted.length > 0 && <Progress id={player.id} lists={plotted.map(({ list }) => list)} choices={choices} />}
      <PastGames id={player.id} choices={choices} />
    </>
  );
}

export function PlayerView({ params, query }: ViewProps) {
  const id = encodeURIComponent(params.id ?? "");
  const answer = useApi<ProfileBody>(`players/${id}`);
  return (
    <RecordsPage title={answer.value ? <PlayerName player={answer.value.player} /> : t("player")}>
      <Loaded answer={answer} missing={t("noPlayer")}>
        {(profile) => <Achievements profile={profile} choices={new Choices(`/player/${id}`, query)} />}
      </Loaded>
    </RecordsPage>
  );
}
