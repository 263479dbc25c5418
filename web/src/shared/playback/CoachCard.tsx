import { useMemo, useState } from "preact/hooks";
import { formatSeconds } from "../../lib/format";
import type { Coach } from "../../net/protocol";
import { coachStrings as t } from "../coach/words";
import { costWords } from "./coaching";
import { MOST_MARKED } from "./overlays";
import { PaceChart } from "./PaceChart";
import type { PlayedMove } from "./recording";
import type { Playback } from "./usePlayback";
import "./coach.css";

interface Props {
  coach: Coach;
  moves: PlayedMove[];
  playback: Playback;
}

/** The marks on the board, for a keyboard and a screen reader too. */
function SpareClicks({ coach, moves, playback: { goTo, made } }: Props) {
  const [open, setOpen] = useState(false);
  const places = useMemo(() => {
    const shortcuts = coach.shortcuts.map(({ kind, moves: [move = 0] }) => ({ kind, move }));
    return [...coach.wasted, ...shortcuts].sort((a, b) => a.move - b.move);
  }, [coach]);
  if (places.length === 0) return null;
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("places", { count: places.length })}</summary>
      <ol class="key-moves">
        {places.slice(0, open ? MOST_MARKED : 0).map(({ kind, move }) => (
          <li key={move}>
            <button type="button" aria-current={move === made} onClick={() => goTo(move)}>
              <span>{t(`place_${kind}`)}</span>
              <span class="muted">{formatSeconds(moves[move]?.t_ms ?? 0, 2)} s</span>
            </button>
          </li>
        ))}
      </ol>
    </details>
  );
}

/** Where a game's seconds went. Each finding leads to its position. */
export function CoachCard(props: Props) {
  const { coach, moves, playback } = props;
  const costs = useMemo(
    () => coach.costs.map((cost) => ({ ...cost, words: costWords(cost, coach, moves) })),
    [coach, t("coach")],
  );
  return (
    <section class="card stack coach">
      <h2>{t("coach")}</h2>
      {costs.length === 0 ? (
        <p>{t("noCosts")}</p>
      ) : (
        <ol class="costs">
          {costs.map(({ kind, move, words }) => (
            <li key={`${kind} ${move}`}>
              <button type="button" onClick={() => playback.goTo(move)}>
                {words}
              </button>
            </li>
          ))}
        </ol>
      )}
      <PaceChart {...props} />
      <SpareClicks {...props} />
    </section>
  );
}
