import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { navigate } from "../../shared/page/router";
import { Choices } from "../../shared/records/query";
import { RecordsPage } from "../../shared/records/RecordsPage";
import { Button, Segmented } from "../../shared/ui/controls";
import type { ViewProps } from "../../shared/view";
import { playerAddress, t } from "./desk";
import { Held } from "./Held";
import { Log } from "./Log";
import { PlayerFile } from "./PlayerFile";
import { Reports } from "./Reports";
import "./moderation.css";

const site = strings("site");

const LISTS = ["waiting", "reports", "log"] as const;

function PlayerSearch() {
  const [typed, setTyped] = useState("");
  function submit(event: Event): void {
    event.preventDefault();
    navigate(playerAddress(typed.trim()));
  }
  return (
    <form class="row player-search" onSubmit={submit}>
      <input
        class="input"
        aria-label={t("findPlayer")}
        placeholder={t("findPlayer")}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        required
        autocapitalize="off"
        spellcheck={false}
      />
      <Button type="submit" icon="search" label={t("find")} />
    </form>
  );
}

/** Anyone can open this, but the server fills it only for a moderator. */
export function ModerationView({ query }: ViewProps) {
  const choices = new Choices("/moderate", query);
  const player = query.get("player");
  const list = player ? undefined : choices.oneOf("list", LISTS);
  return (
    <RecordsPage title={site("moderation")}>
      <div class="row">
        <Segmented
          label={t("show")}
          value={list}
          options={LISTS.map((value) => ({ value, label: t(value) }))}
          onChange={(value) => navigate(`/moderate?list=${value}`)}
        />
        <PlayerSearch />
      </div>
      {list === "waiting" && <Held choices={choices} game={query.get("game")} />}
      {list === "reports" && <Reports choices={choices} />}
      {list === "log" && <Log choices={choices} />}
      {player && <PlayerFile player={player} choices={choices} />}
    </RecordsPage>
  );
}
