import { strings } from "../../i18n/i18n";
import { formatRate, formatSeconds } from "../../lib/format";
import { useApi } from "../../net/api";
import type { HistoryBody } from "../../net/protocol";
import { formatMoment, listName } from "../../shared/records/labels";
import type { Choices } from "../../shared/records/query";
import { Select } from "../../shared/ui/controls";
import { Loaded } from "../../shared/ui/Loaded";
import { Plot, type Sample } from "./Plot";

const t = strings("records");

const sample = (shown: string, endedAt: number): Sample => ({
  value: Number(shown),
  shown,
  when: formatMoment(endedAt),
});

function Plots({ games }: HistoryBody) {
  // A win that the operator has removed, or that never ranked, is nobody's best.
  const wins = games.filter(({ ranked }) => ranked).reverse();
  if (wins.length === 0) return <p class="muted">{t("noRankedWins")}</p>;
  const times = wins.map((win) => sample(formatSeconds(win.time_ms), win.ended_at));
  const rates = wins.flatMap(({ bbbv, time_ms, ended_at }) =>
    bbbv && time_ms > 0 ? sample(formatRate(bbbv, time_ms), ended_at) : [],
  );
  return (
    <>
      <div class="columns">
        <Plot title={t("time")} samples={times} bestOf={Math.min} />
        {rates.length > 0 && <Plot title="3BV/s" samples={rates} bestOf={Math.max} />}
      </div>
      <p class="muted">{t("lastWins", { count: wins.length })}</p>
    </>
  );
}

/** Plots of a player's latest wins on one of `lists`. */
export function Progress({ id, lists, choices }: { id: string; lists: string[]; choices: Choices }) {
  const list = choices.oneOf("list", lists);
  const answer = useApi<HistoryBody>(`players/${id}/games?wins=${encodeURIComponent(list)}`);
  return (
    <section class="card stack progress-plots">
      <div class="setting">
        <h2>{t("progress")}</h2>
        <Select
          bare
          label={t("list")}
          value={list}
          options={lists.map((value) => ({ value, label: listName(value) }))}
          onChange={(chosen) => choices.go({ list: chosen })}
        />
      </div>
      <Loaded answer={answer}>{(history) => <Plots {...history} />}</Loaded>
    </section>
  );
}
