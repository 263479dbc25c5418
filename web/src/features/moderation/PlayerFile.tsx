import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { formatRate } from "../../lib/format";
import { useStore } from "../../lib/store";
import { callApi, useAnswer } from "../../net/api";
import type { GameSummary, HistoryBody, PlayerFileMessage } from "../../net/protocol";
import { formatMoment, gameName, joined } from "../../shared/records/labels";
import type { Choices } from "../../shared/records/query";
import { type Column, Table, TimeLink } from "../../shared/records/tables";
import { Button } from "../../shared/ui/controls";
import { Loaded } from "../../shared/ui/Loaded";
import { PlayerName } from "../../shared/ui/PlayerName";
import { act, actionsDone, t, useDesk } from "./desk";
import { Log } from "./Log";
import { SANCTIONS, type Sanction, SanctionDialog } from "./SanctionDialog";

const records = strings("records");

function rulingOf({ ranked, unranked }: GameSummary): "ranked" | "held" | "removed" | undefined {
  if (unranked === "held" || unranked === "removed") return unranked;
  return ranked ? "ranked" : undefined;
}

function Rulings({ game }: { game: GameSummary }) {
  const ruling = rulingOf(game);
  const id = { game: game.game };
  if (!ruling) return null;
  return (
    <div class="row end rulings">
      {ruling !== "ranked" && <Button icon="check" label={t("approve")} onClick={() => act("mod_approve", id)} />}
      {ruling !== "removed" && <Button icon="close" label={t("reject")} onClick={() => act("mod_reject", id)} />}
    </div>
  );
}

const gameColumns = (): Column<GameSummary>[] => [
  {
    label: records("game"),
    class: "name",
    cell: (game) => (
      <>
        {joined(gameName(game), t(rulingOf(game) ?? (game.status === "won" ? "won" : "lost")))}
        <div class="muted">{formatMoment(game.ended_at)}</div>
      </>
    ),
  },
  {
    label: records("time"),
    class: "figure",
    cell: (game) => <TimeLink timeMs={game.time_ms} game={game.bbbv === undefined ? undefined : game.game} />,
  },
  {
    label: "3BV/s",
    class: "figure extra",
    cell: ({ solved_bbbv, time_ms }) => (solved_bbbv === undefined ? "–" : formatRate(solved_bbbv, time_ms)),
  },
  { label: t("ruling"), class: "figure", cell: (game) => <Rulings game={game} /> },
];

function RecentGames({ id }: { id: string }) {
  const key = `${id} ${useStore(actionsDone)}`;
  const answer = useAnswer(key, (signal) => callApi<HistoryBody>(`players/${id}/games`, { signal }));
  return (
    <div class="card listing-card">
      <Loaded answer={answer}>
        {({ games }) =>
          games.length > 0 ? (
            <Table rows={games} columns={gameColumns()} />
          ) : (
            <p class="placeholder">{records("noGames")}</p>
          )
        }
      </Loaded>
    </div>
  );
}

function Sanctions({ player, moderator, banned, muted_until }: PlayerFileMessage) {
  const [open, setOpen] = useState<Sanction>();
  const state = joined(
    moderator && t("isModerator"),
    banned && t("isBanned"),
    muted_until !== undefined && t("isMuted", { moment: formatMoment(muted_until) }),
  );
  return (
    <section class="card stack">
      <h2>
        <PlayerName player={player} linked />
      </h2>
      {state && <p>{state}</p>}
      <div class="row">
        {SANCTIONS.map((kind) => (
          <Button key={kind} disabled={moderator || (banned && kind === "ban")} onClick={() => setOpen(kind)}>
            {t(kind)}
          </Button>
        ))}
      </div>
      {open && <SanctionDialog kind={open} player={player} onClose={() => setOpen(undefined)} />}
    </section>
  );
}

/** One player, by id or username: what can be done about them, what has been, and their latest games. */
export function PlayerFile({ player, choices }: { player: string; choices: Choices }) {
  return (
    <Loaded answer={useDesk("mod_player", { player })} missing={t("noPlayer")}>
      {(file) => (
        <>
          <Sanctions {...file} />
          <h2>{t("log")}</h2>
          <Log choices={choices} player={file.player.id} />
          <h2>{t("recentGames")}</h2>
          <RecentGames id={file.player.id} />
        </>
      )}
    </Loaded>
  );
}
