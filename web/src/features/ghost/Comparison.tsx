import type { ComponentChildren } from "preact";
import { strings } from "../../i18n/i18n";
import { formatEfficiency, formatRate, formatSeconds } from "../../lib/format";
import type { GhostBody } from "../../net/protocol";
import { PlayerName } from "../../shared/ui/PlayerName";
import { openedBy, outcome, safeCells } from "./progress";
import { t } from "./words";

const game = strings("game");
const records = strings("records");

interface Pair {
  own: GhostBody;
  ghost: GhostBody;
}

function Chart({ own, ghost }: Pair) {
  const [longest, cells] = [Math.max(own.time_ms, ghost.time_ms, 1), safeCells(ghost)];
  const steps = ({ progress, time_ms }: GhostBody) =>
    `M0 ${cells}${progress.map(([time, opened]) => `H${time}V${cells - opened}`).join("")}H${time_ms}`;
  const caption = t("chart", { seconds: formatSeconds(longest, 1) });
  return (
    <figure class="ghost-chart">
      <svg viewBox={`0 0 ${longest} ${cells}`} preserveAspectRatio="none" aria-hidden="true">
        <path class="theirs" d={steps(ghost)} />
        <path d={steps(own)} />
      </svg>
      <figcaption class="muted">{caption}</figcaption>
    </figure>
  );
}

/** The player's game beside the ghost's. The children are what can be done next. */
export function Comparison({ own, ghost, children }: Pair & { children: ComponentChildren }) {
  const rows: [string, (run: GhostBody) => string | number][] = [
    [game("time"), (run) => formatSeconds(run.time_ms)],
    [t("opened"), (run) => `${Math.floor((100 * openedBy(run)) / safeCells(run))}%`],
    ["3BV/s", (run) => formatRate(run.solved_bbbv, run.time_ms)],
    [game("clicks"), (run) => run.clicks],
    [game("efficiency"), (run) => formatEfficiency(run.solved_bbbv, run.clicks)],
  ];
  return (
    <section class="card stack ghost-comparison" aria-label={t("comparison")}>
      <h2 aria-live="polite">
        {t(outcome(own, ghost), { seconds: formatSeconds(Math.abs(own.time_ms - ghost.time_ms)) })}
      </h2>
      <div class="row">{children}</div>
      <div class="columns">
        <table class="table">
          <thead>
            <tr>
              <td />
              <th scope="col">{records("you")}</th>
              <th scope="col">
                <PlayerName player={ghost.player} />
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map(([label, figure]) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                <td>{figure(own)}</td>
                <td>{figure(ghost)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <Chart own={own} ghost={ghost} />
      </div>
    </section>
  );
}
