import { useMemo } from "preact/hooks";
import { useWidth } from "../../lib/useWidth";
import type { Coach } from "../../net/protocol";
import { coachStrings as t } from "../coach/words";
import { tenths } from "./coaching";
import type { PlayedMove } from "./recording";
import type { Playback } from "./usePlayback";

const HEIGHT = 130;
const MARGIN = { left: 32, right: 14, top: 8, bottom: 20 };
/** More steps than this would not show. */
const MOST_STEPS = 1500;

/** Solved 3BV against time, with the hesitations shaded and numbered. Each has a button that opens its position. */
export function PaceChart({ coach, moves, playback }: { coach: Coach; moves: PlayedMove[]; playback: Playback }) {
  const [ref, width] = useWidth();
  const [duration, solved] = [moves.at(-1)?.t_ms ?? 0, coach.solved.at(-1) ?? 0];
  const [right, bottom] = [Math.max(MARGIN.left, width - MARGIN.right), HEIGHT - MARGIN.bottom];
  const x = (ms: number) => MARGIN.left + Math.min(1, ms / (duration || 1)) * (right - MARGIN.left);
  const y = (bbbv: number) => bottom - (bbbv / (solved || 1)) * (bottom - MARGIN.top);
  const steps = useMemo(() => {
    const stride = Math.ceil(moves.length / MOST_STEPS);
    const step = ({ t_ms }: PlayedMove, i: number) => (i % stride ? "" : `H${x(t_ms)}V${y(coach.solved[i] ?? 0)}`);
    return `M${x(0)} ${y(0)}${moves.map(step).join("")}`;
  }, [coach, width]);
  const pauses = coach.hesitations.map(({ move, pause_ms }, index) => {
    const until = moves[move]?.t_ms ?? 0;
    return { move, pause_ms, number: index + 1, from: until - pause_ms, until };
  });

  return (
    <div class="pace" ref={ref}>
      <svg width="100%" height={HEIGHT} role="img" aria-label={t("chart", { solved, seconds: tenths(duration) })}>
        {pauses.map(({ move, number, from, until }) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: the buttons below do the same
          <g key={move} class="pause" onClick={() => playback.goTo(move)}>
            <rect x={x(from)} width={x(until) - x(from)} y={MARGIN.top} height={bottom - MARGIN.top} />
            <text x={x((from + until) / 2)} y={MARGIN.top + 12}>
              {number}
            </text>
          </g>
        ))}
        <path class="axes" d={`M${x(0)} ${MARGIN.top}V${bottom}H${right}`} />
        <path class="solved" d={steps} />
        <path class="now" d={`M${x(playback.ms)} ${MARGIN.top}V${bottom}`} />
        <text x={x(0) - 5} y={MARGIN.top + 8}>
          {solved}
        </text>
        <text x={x(0) - 5} y={bottom}>
          3BV
        </text>
        <text x={right} y={HEIGHT - 4}>
          {tenths(duration)} s
        </text>
      </svg>
      {pauses.length > 0 && (
        <fieldset class="row hesitations" aria-label={t("hesitations")}>
          <span class="muted" aria-hidden="true">
            {t("hesitations")}
          </span>
          {pauses.map(({ move, pause_ms, number, from }) => (
            <button
              key={move}
              type="button"
              class="button"
              aria-label={t("hesitation", { number, seconds: tenths(pause_ms), at: tenths(from) })}
              aria-current={!playback.playing && playback.made === move}
              onClick={() => playback.goTo(move)}
            >
              <b>{number}</b> {tenths(pause_ms)} s
            </button>
          ))}
        </fieldset>
      )}
    </div>
  );
}
