import { strings } from "../../i18n/i18n";
import { formatEfficiency, formatRate, formatSeconds } from "../../lib/format";
import { useApi } from "../../net/api";
import type { HistoryBody, TrendsBody } from "../../net/protocol";
import { formatDay, formatMoment, joined, listName } from "../../shared/records/labels";
import type { Choices } from "../../shared/records/query";
import { TimeLink } from "../../shared/records/tables";
import { speedStrings } from "../../shared/records/words";
import { Segmented, Select } from "../../shared/ui/controls";
import { Loaded } from "../../shared/ui/Loaded";
import { Plot, type Sample } from "./Plot";

const t = strings("records");
const words = speedStrings("history");

const TRENDS = ["wins", "days"] as const;

/** One win, or the wins of one day together. */
interface Point {
  when: string;
  timeMs: number;
  rate: string;
  efficiency: string;
}

function Plots({ points, caption }: { points: Point[]; caption: string }) {
  if (points.length === 0) return <p class="muted">{t("noRankedWins")}</p>;
  function plot(title: string, bestOf: typeof Math.min, figure: (point: Point) => string) {
    const samples = points
      .map((point): Sample => ({ value: Number.parseFloat(figure(point)), shown: figure(point), when: point.when }))
      .filter(({ value }) => Number.isFinite(value));
    return samples.length > 0 && <Plot title={title} samples={samples} bestOf={bestOf} />;
  }
  return (
    <>
      <div class="columns">
        {plot(t("time"), Math.min, ({ timeMs }) => formatSeconds(timeMs))}
        {plot("3BV/s", Math.max, ({ rate }) => rate)}
        {plot(t("efficiency"), Math.max, ({ efficiency }) => efficiency)}
      </div>
      <p class="muted">{caption}</p>
    </>
  );
}

function WinByWin({ id, list }: { id: string; list: string }) {
  const answer = useApi<HistoryBody>(`players/${id}/games?ranked=true&wins=${encodeURIComponent(list)}`);
  const points = (answer.value?.games ?? [])
    .slice()
    .reverse()
    .map(({ ended_at, time_ms, bbbv, clicks }) => ({
      when: formatMoment(ended_at),
      timeMs: time_ms,
      rate: bbbv ? formatRate(bbbv, time_ms) : "",
      efficiency: bbbv ? formatEfficiency(bbbv, clicks) : "",
    }));
  return (
    <Loaded answer={answer}>{() => <Plots points={points} caption={t("lastWins", { count: points.length })} />}</Loaded>
  );
}

function DayByDay({ days }: TrendsBody) {
  const points = days.map(({ day, wins, mean_ms, bbbv_s, efficiency }) => ({
    when: joined(formatDay(day), words("winCount", { count: wins })),
    timeMs: mean_ms,
    rate: bbbv_s ? formatRate(bbbv_s, 1000) : "",
    efficiency: efficiency ? formatEfficiency(efficiency, 1) : "",
  }));
  return <Plots points={points} caption={words("lastDays", { count: points.length })} />;
}

function BestsByBbbv({ bests }: TrendsBody) {
  if (bests.length === 0) return null;
  return (
    <details>
      <summary>{words("bests")}</summary>
      <dl class="bests-by-bbbv">
        {bests.map(({ bbbv, wins, time_ms, game }) => (
          <div key={bbbv}>
            <dt class="muted">{joined(`3BV ${bbbv}`, words("winCount", { count: wins }))}</dt>
            <dd>
              <TimeLink timeMs={time_ms} game={game} />
            </dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

/** A player's trends and bests on one of `lists`. */
export function Progress({ id, lists, choices }: { id: string; lists: string[]; choices: Choices }) {
  const list = choices.oneOf("list", lists);
  const trend = choices.oneOf("trend", TRENDS);
  const answer = useApi<TrendsBody>(`players/${id}/trends?list=${encodeURIComponent(list)}`);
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
      <div class="row">
        <Segmented<string>
          label={words("trend")}
          value={trend}
          options={TRENDS.map((value) => ({ value, label: words(value) }))}
          onChange={(chosen) => choices.go({ trend: chosen })}
        />
      </div>
      {trend === "wins" ? (
        <WinByWin id={id} list={list} />
      ) : (
        <Loaded answer={answer}>{(trends) => <DayByDay {...trends} />}</Loaded>
      )}
      {answer.value && <BestsByBbbv {...answer.value} />}
    </section>
  );
}
