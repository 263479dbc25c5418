import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { formatEfficiency, formatRate, formatSeconds } from "../../lib/format";
import { useStore } from "../../lib/store";
import { callApi, useAnswer, useApi } from "../../net/api";
import type { Entry, Player, Rating } from "../../net/protocol";
import { player } from "../../net/session";
import { Button } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { Loaded } from "../ui/Loaded";
import { PlayerName } from "../ui/PlayerName";
import { formatMoment, formatRating } from "./labels";
import { Pager } from "./Pager";
import type { Choices } from "./query";
import { speedStrings } from "./words";

const t = strings("records");
const lists = speedStrings("lists");

const PAGE_SIZE = 50;
const ROWS_IN_VIEW = 5;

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

interface Listing<Row> {
  entries: Row[];
  more: boolean;
  own?: Row;
  incomplete?: boolean;
}

/** The player's own row. One that is not on the page is asked for apart, since counting up to it takes longer. */
function useOwnRow<Row extends Ranked>(path: string, listing: Listing<Row> | undefined): Row | undefined {
  const me = useStore(player)?.id;
  const shown = listing?.entries.find((row) => row.player.id === me);
  const whole = listing && !listing.more && (listing.entries[0]?.rank ?? 1) === 1;
  const asked = me && listing && !shown && !whole && path.startsWith("leaderboard") ? `${path}player=${me}` : "";
  const found = useAnswer(asked, async (signal) => (asked ? callApi<Listing<Row>>(asked, { signal }) : undefined));
  return shown ?? found.value?.own;
}

function Ranking<Row extends Ranked>({ path, choices, empty, columns }: RankingProps<Row>) {
  const answer = useApi<Listing<Row>>(`${path}page=${choices.page}`);
  const own = useOwnRow(path, answer.value);
  const elsewhere = own && !answer.value?.entries.includes(own) ? [own] : [];
  const card = useRef<HTMLDivElement>(null);
  const [seeking, setSeeking] = useState(false);
  function goTo({ rank }: Row): void {
    choices.turnTo(Math.ceil(rank / PAGE_SIZE));
    setSeeking(true);
  }
  useEffect(() => {
    if (!seeking || !answer.value) return;
    card.current?.querySelector(".you")?.scrollIntoView({ block: "center" });
    setSeeking(false);
  });
  const who: Column<Ranked>[] = [
    { label: t("rank"), class: "rank", cell: ({ rank }) => <span class={rank <= 3 ? "medal" : ""}>{rank}</span> },
    { label: t("player"), class: "name", cell: (row) => <Entrant who={row.player} /> },
  ];
  return (
    <div class="card listing-card" ref={card}>
      {answer.value?.incomplete && <p class="muted listing-note">{lists("incomplete")}</p>}
      {own && (own.rank > ROWS_IN_VIEW || elsewhere.length > 0) && (
        <div class="listing-note">
          <Button icon="person" onClick={() => goTo(own)}>
            {lists("ownPage")}
          </Button>
        </div>
      )}
      <Loaded answer={answer}>
        {({ entries }) =>
          entries.length > 0 ? (
            <Table<Row> rows={[...elsewhere, ...entries]} columns={[...who, ...columns(entries)]} />
          ) : (
            <p class="placeholder">{choices.page > 1 ? t("noMore") : empty}</p>
          )
        }
      </Loaded>
      <Pager choices={choices} more={answer.value?.more} />
    </div>
  );
}

function entryColumns(entries: Entry[], by: string | undefined): Column<Entry>[] {
  const when = { label: t("date"), class: "figure extra muted", cell: (row: Entry) => formatMoment(row.ended_at) };
  const open = entries[0]?.bbbv === undefined;
  const time = {
    label: t("time"),
    class: "figure",
    cell: (row: Entry) => <TimeLink timeMs={row.time_ms} game={open ? undefined : row.game} />,
  };
  if (open) return [time, when];
  // A phone has room for one figure beside the time: the one that the list is ordered by.
  const figure = (shown: boolean) => (shown ? "figure" : "figure extra");
  const stnb = { label: "STNB", class: figure(by === "stnb"), cell: (row: Entry) => row.stnb?.toFixed(2) ?? "–" };
  return [
    time,
    { label: "3BV", class: "figure extra", cell: (row) => row.bbbv },
    {
      label: "3BV/s",
      class: figure(by !== "stnb" && by !== "efficiency"),
      cell: (row) => formatRate(row.bbbv ?? 0, row.time_ms),
    },
    {
      label: t("efficiency"),
      class: figure(by === "efficiency"),
      cell: (row) => formatEfficiency(row.bbbv ?? 0, row.clicks ?? 0),
    },
    ...(entries.some((row) => row.stnb) ? [stnb] : []),
    when,
  ];
}

export function Leaderboard({ list, choices }: { list: Record<string, string>; choices: Choices }) {
  const path = `leaderboard?${new URLSearchParams(list)}&`;
  const columns = (entries: Entry[]) => entryColumns(entries, list.by);
  return <Ranking path={path} choices={choices} empty={t("noEntries")} columns={columns} />;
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
