import type { ComponentChildren } from "preact";
import { strings } from "../../i18n/i18n";
import { formatRate, formatSeconds } from "../../lib/format";
import { useStore } from "../../lib/store";
import { useApi } from "../../net/api";
import type { Entry, Player, Rating } from "../../net/protocol";
import { player } from "../../net/session";
import { Icon } from "../ui/Icon";
import { Loaded } from "../ui/Loaded";
import { PlayerName } from "../ui/PlayerName";
import { formatMoment, formatRating } from "./labels";
import { Pager } from "./Pager";
import type { Choices } from "./query";

const t = strings("records");

export interface Column<Row> {
  label: string;
  /** `name` takes the spare width, `figure` aligns right, and `extra` is dropped on a phone. */
  class: string;
  cell(row: Row): ComponentChildren;
}

export function Table<Row>({ columns, rows }: { columns: Column<Row>[]; rows: Row[] }) {
  return (
    <table class="table listing">
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column.label} scope="col" class={column.class}>
              {column.label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {columns.map((column) => (
              <td key={column.label} class={column.class}>
                {column.cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A time that leads to its replay, if that can be seen yet. */
export function TimeLink({ timeMs, game }: { timeMs: number; game: string | undefined }) {
  const seconds = formatSeconds(timeMs);
  if (!game) return <b>{seconds}</b>;
  return (
    <a class="time-link" href={`#/game/${game}`} aria-label={t("replayOf", { seconds })} title={t("watch")}>
      <Icon name="play" />
      {seconds}
    </a>
  );
}

/** The mark comes first, where no name can put it. */
function Entrant({ who }: { who: Player }) {
  return (
    <span class="entrant">
      {useStore(player)?.id === who.id && <b class="you">{t("you")}</b>}
      <PlayerName player={who} linked />
    </span>
  );
}

type Ranked = Pick<Entry, "rank" | "player">;

interface RankingProps<Row> {
  path: string;
  choices: Choices;
  empty: string;
  columns(rows: Row[]): Column<Row>[];
}

function Ranking<Row extends Ranked>({ path, choices, empty, columns }: RankingProps<Row>) {
  const answer = useApi<{ entries: Row[]; more: boolean }>(`${path}page=${choices.page}`);
  const who: Column<Ranked>[] = [
    { label: t("rank"), class: "rank", cell: ({ rank }) => <span class={rank <= 3 ? "medal" : ""}>{rank}</span> },
    { label: t("player"), class: "name", cell: (row) => <Entrant who={row.player} /> },
  ];
  return (
    <div class="card listing-card">
      <Loaded answer={answer}>
        {({ entries }) =>
          entries.length > 0 ? (
            <Table<Row> rows={entries} columns={[...who, ...columns(entries)]} />
          ) : (
            <p class="placeholder">{choices.page > 1 ? t("noMore") : empty}</p>
          )
        }
      </Loaded>
      <Pager choices={choices} more={answer.value?.more} />
    </div>
  );
}

function entryColumns(entries: Entry[]): Column<Entry>[] {
  const when = { label: t("date"), class: "figure extra muted", cell: (row: Entry) => formatMoment(row.ended_at) };
  const open = entries[0]?.bbbv === undefined;
  const time = {
    label: t("time"),
    class: "figure",
    cell: (row: Entry) => <TimeLink timeMs={row.time_ms} game={open ? undefined : row.game} />,
  };
  if (open) return [time, when];
  return [
    time,
    { label: "3BV", class: "figure extra", cell: (row) => row.bbbv },
    { label: "3BV/s", class: "figure", cell: (row) => formatRate(row.bbbv ?? 0, row.time_ms) },
    when,
  ];
}

export function Leaderboard({ list, choices }: { list: Record<string, string>; choices: Choices }) {
  const path = `leaderboard?${new URLSearchParams(list)}&`;
  return <Ranking path={path} choices={choices} empty={t("noEntries")} columns={entryColumns} />;
}

export function Ratings({ choices, provisional }: { choices: Choices; provisional: boolean }) {
  const columns = (): Column<Ranked & Rating>[] => [
    { label: t("rating"), class: "figure", cell: (row) => <b>{formatRating(row)}</b> },
    { label: t("deviation"), class: "figure extra muted", cell: (row) => `± ${row.deviation}` },
    { label: t("races"), class: "figure", cell: (row) => row.races },
  ];
  const path = `ratings?provisional=${provisional}&`;
  const empty = t(provisional ? "noProvisional" : "noRatings");
  return <Ranking path={path} choices={choices} empty={empty} columns={columns} />;
}
