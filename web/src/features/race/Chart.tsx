import { strings } from "../../i18n/i18n";
import type { Finisher } from "../../shared/room/racers";
import { clockText } from "./describe";
import { timeTicks, tracePath } from "./plot";
import { RacerName } from "./RacerName";

const t = strings("race");

/** Beyond these, lines could not be told apart: the rest of the field is drawn faintly, except for the player. */
const DASHES = ["none", "9 4", "2 4", "12 4 2 4", "5 5", "16 5", "9 3 2 3 2 3", "2 8"];
const PERCENTS = [0, 25, 50, 75, 100];

const styleOf = (index: number) => ({ "--series": `var(--series-${index})`, "--dashes": DASHES[index] });

/** Progress over time. Each line has its own dashes, and ends in its racer's rank. */
export function Chart({ standings, own }: { standings: Finisher[]; own: string | undefined }) {
  const ticks = timeTicks(Math.max(...standings.map(({ time_ms }) => time_ms)));
  const spanMs = (ticks.at(-1) ?? 1) * 1000;
  const ownPlace = standings.findIndex(({ id }) => id === own);
  const leaders = DASHES.length - Number(ownPlace >= DASHES.length);
  const named = standings.filter((_, place) => place < leaders || place === ownPlace);
  const pathOf = ({ trace, time_ms }: Finisher) => tracePath(trace, time_ms, spanMs);

  return (
    <section class="card stack race-chart">
      <h2>{t("chart")}</h2>
      <div class="plot" role="img" aria-label={t("chartHelp")}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="plot-grid" d={PERCENTS.map((percent) => `M0 ${percent}H100`).join("")} />
          <path
            class="plot-field"
            d={standings.map((racer) => (named.includes(racer) ? "" : pathOf(racer))).join("")}
          />
          {named.map((racer, index) => (
            <path key={index} class="plot-line" style={styleOf(index)} d={pathOf(racer)} />
          ))}
        </svg>
        {PERCENTS.map((percent) => (
          <span key={percent} class="plot-y" style={{ bottom: `${percent}%` }}>
            {percent}%
          </span>
        ))}
        {ticks.map((seconds) => (
          <span key={`${seconds}s`} class="plot-x" style={{ left: `${(100000 * seconds) / spanMs}%` }}>
            {clockText(seconds)}
          </span>
        ))}
        {named.map(({ rank, time_ms, progress }, index) => (
          <b
            key={`rank ${index}`}
            class="plot-rank"
            style={{
              ...styleOf(index),
              zIndex: named.length - index,
              left: `${(100 * time_ms) / spanMs}%`,
              bottom: `${100 * progress}%`,
            }}
          >
            {rank}
          </b>
        ))}
      </div>
      <ul class="plot-legend">
        {named.map((racer, index) => (
          <li key={index} style={styleOf(index)}>
            <svg viewBox="0 0 36 8" aria-hidden="true">
              <path class="plot-line" d="M0 4h36" />
            </svg>
            <b class="plot-rank">{racer.rank}</b>
            <RacerName racer={racer} />
          </li>
        ))}
      </ul>
    </section>
  );
}
