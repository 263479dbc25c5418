import type { LoggedAction } from "../../net/protocol";
import { formatMoment } from "../../shared/records/labels";
import type { Choices } from "../../shared/records/query";
import { Button } from "../../shared/ui/controls";
import { PlayerName } from "../../shared/ui/PlayerName";
import { Case, Cases, Subject } from "./Cases";
import { act, t, useDesk } from "./desk";

function Line({ action, kind, moderator, player, made_at, game, reason, ...more }: LoggedAction) {
  const { name, former, until, undone_by, undone_at } = more;
  const canUndo = moderator && !undone_by && !player.deleted && kind !== "end_event";
  return (
    <Case
      actions={
        canUndo && (
          <Button aria-label={t("undoNumber", { action })} onClick={() => act("mod_undo", { action })}>
            {t("undo")}
          </Button>
        )
      }
    >
      <p>
        <b class={undone_by && "undone"}>{t(`did_${kind}`)}</b> <Subject player={player} />{" "}
        {game && <a href={`#/game/${game}`}>{t("replay")}</a>}
        {name && t("fromTo", { former, name })}
        {until && t("until", { moment: formatMoment(until) })}
      </p>
      {kind === "end_event" && former && <p>{former}</p>}
      {reason && <p>{reason}</p>}
      <p class="muted">
        {t("number", { action })} · {moderator ? <PlayerName player={moderator} /> : t("operator")} ·{" "}
        {formatMoment(made_at)}
      </p>
      {undone_by && undone_at && (
        <p class="muted">
          {t("undoneBy")} <PlayerName player={undone_by} /> · {formatMoment(undone_at)}
        </p>
      )}
    </Case>
  );
}

/** Every action, or those about one `player`. */
export function Log({ choices, player }: { choices: Choices; player?: string }) {
  return (
    <Cases answer={useDesk("mod_log", { player, page: choices.page })} choices={choices} empty={t("noActions")}>
      {({ actions }) => actions.map((action) => <Line key={action.action} {...action} />)}
    </Cases>
  );
}
