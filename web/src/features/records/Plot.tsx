import { strings } from "../../i18n/i18n";
import { useWidth } from "../../lib/useWidth";
import { axisTicks } from "./scale";

const t = strings("records");

export interface Sample {
  value: number;
  shown: string;
  when: string;
}

const HEIGHT = 170;
const MARGIN = { left: 40, right: 10, top: 10, bottom: 10 };

/** One or more samples, oldest first and evenly spaced. The best has a ring. */
export function Plot({ title, samples, bestOf }: { title: string; samples: Sample[]; bestOf: typeof Math.min }) {
  const [ref, width] = useWidth();
  const values = samples.map((sample) => sample.value);
  const ticks = axisTicks(Math.min(...values), Math.max(...values));
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const x = (index: number) => MARGIN.left + ((index + 0.5) / samples.length) * (width - MARGIN.left - MARGIN.right);
  const y = (value: number) => MARGIN.top + ((high - value) / (high - low)) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const best = values.indexOf(bestOf(...values));
  const summary = t("plotSummary", { best: samples[best]?.shown, latest: samples.at(-1)?.shown });
  return (
    <div class="trend" ref={ref}>
      <p>
        <b>{title}</b> <span class="muted">{summary}</span>
      </p>
      <svg width="100%" height={HEIGHT} role="img" aria-label={`${title}. ${summary}`}>
        {ticks.map((tick) => (
          <g key={tick}>
            <line x1={MARGIN.left} x2={width} y1={y(tick)} y2={y(tick)} />
            <text x={MARGIN.left - 8} y={y(tick) + 4}>
              {tick}
            </text>
          </g>
        ))}
        <polyline points={values.map((value, index) => `${x(index)},${y(value)}`).join(" ")} />
        {samples.map(({ value, shown, when }, index) => (
          <circle
            key={index}
            class={index === best ? "best" : ""}
            cx={x(index)}
            cy={y(value)}
            r={index === best ? 6 : 3}
          >
            <title>{`${shown} · ${when}`}</title>
          </circle>
        ))}
      </svg>
    </div>
  );
}
