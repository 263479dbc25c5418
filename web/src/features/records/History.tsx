import { strings } from "../../i18n/i18n";
import { formatEfficiency, formatRate } from "../../lib/format";
import { useApi } from "../../net/api";
import { type HistoryBody, isLevel, LEVELS } from "../../net/protocol";
import { standing } from "../../shared/game/ResultCard";
import { formatMoment, gameName } from "../../shared/records/labels";
import { Pager } from "../../shared/records/Pager";
import type { Choices } from "../../shared/records/query";
import { type Column, Table, TimeLink } from "../../shared/records/tables";
import { speedStrings } from "../../shared/records/words";
import { ApiDownload } from "../../shared/ui/ApiDownload";
import { Select } from "../../shared/ui/controls";
import { Icon } from "../../shared/ui/Icon";
import { Loaded } from "../../shared/ui/Loaded";
import { wholeCsv } from "./historyCsv";

const ui = strings("ui");
const t = strings("records");
const words = speedStrings("history");

type PastGame = HistoryBody["games"][number];

/** Each choice, with what it asks of the server. The first is the default. */
const SHOWN = {
  all: "",
  won: "status=won",
  ranked: "ranked=true",
  nf: "nf=true",
  lost: "status=lost",
  race: "kind=race",
  daily: "kind=daily",
};
const ORDERS = {
  newest: "",
  oldest: "order=asc",
  time: "sort=time",
  bbbv_s: "sort=bbbv_s",
  efficiency: "sort=efficiency",
  bbbv: "sort=bbbv",
};
const keysOf = <T extends object>(table: T) => Object.keys(table) as (keyof T & string)[];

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

/** A player's finished games, filtered and sorted as the address says. */
export function History({ id, choices }: { id: string; choices: Choices }) {
  const levels = ["", ...keysOf(LEVELS)];
  const level = choices.oneOf("level", levels);
  const shown = choices.oneOf("show", keysOf(SHOWN));
  const order = choices.oneOf("order", keysOf(ORDERS));
  const filter = [level && `level=${level}`, SHOWN[shown]].filter(Boolean);
  const path = (last: string) => `players/${id}/games?${[...filter, ORDERS[order], last].filter(Boolean).join("&")}`;
  const answer = useApi<HistoryBody>(path(`page=${choices.page}`));
  const none = choices.page > 1 ? t("noMore") : filter.length > 0 ? words("noMatch") : t("noGames");
  return (
    <section class="card listing-card">
      <h2>{t("history")}</h2>
      <div class="row listing-note">
        <Select
          bare
          label={t("level")}
          value={level}
          options={levels.map((value) => ({ value, label: isLevel(value) ? ui(value) : words("anyLevel") }))}
          onChange={choices.choose("level")}
        />
        <Select<string>
          bare
          label={words("show")}
          value={shown}
          options={keysOf(SHOWN).map((value) => ({ value, label: words(value) }))}
          onChange={choices.choose("show")}
        />
        <Select<string>
          bare
          label={words("sort")}
          value={order}
          options={keysOf(ORDERS).map((value) => ({ value, label: words(value) }))}
          onChange={choices.choose("order")}
        />
        <ApiDownload path={path("format=csv")} name="minewire-games.csv" title={words("csvHelp")} load={wholeCsv}>
          {words("csv")}
        </ApiDownload>
      </div>
      <Loaded answer={answer}>
        {({ games }) =>
          games.length > 0 ? <Table rows={games} columns={historyColumns()} /> : <p class="placeholder">{none}</p>
        }
      </Loaded>
      <Pager choices={choices} more={answer.value?.more} />
    </section>
  );
}
