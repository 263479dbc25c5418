import { useMemo } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { formatSeconds } from "../../lib/format";
import { useWidth } from "../../lib/useWidth";
import { callApi, useAnswer } from "../../net/api";
import type { Participant, RoundBody } from "../../net/protocol";
import { WholeBoard } from "../../shared/board/WholeBoard";
import { Overlay, RecordedPointer } from "../../shared/playback/overlays";
import type { StoredGame } from "../../shared/playback/recording";
import { Transport } from "../../shared/playback/Transport";
import { countUntil, Timeline } from "../../shared/playback/timeline";
import { usePlayback } from "../../shared/playback/usePlayback";
import { boardName, formatMoment, joined } from "../../shared/records/labels";
import { Loaded } from "../../shared/ui/Loaded";
import { PlayerName } from "../../shared/ui/PlayerName";
import type { ViewProps } from "../../shared/view";

const race = strings("race");
const records = strings("records");
const t = strings("replay");

interface Recorded extends Participant {
  recording: StoredGame;
  timeline: Timeline;
}

/** A deleted player keeps their place, and has no game. */
type Racer = Recorded | (Participant & { recording?: undefined });

/** A race of a hundred should not take all of the server's workers at once. */
const LOADS_AT_ONCE = 3;
/** A tile's padding and border, on both sides. */
const FRAME = 22;

async function loadRacers(round: string, signal: AbortSignal): Promise<Racer[]> {
  const { games } = await callApi<RoundBody>(`rounds/${encodeURIComponent(round)}`, { signal });
  const load = async (standing: Participant): Promise<Racer> => {
    if (!standing.game) return standing;
    const recording = await callApi<StoredGame>(`games/${standing.game}?changes=true&pointer=true`, { signal });
    return { ...standing, recording, timeline: new Timeline(recording) };
  };
  const racers: Racer[] = [];
  while (games.length > 0) racers.push(...(await Promise.all(games.splice(0, LOADS_AT_ONCE).map(load))));
  return racers.sort((a, b) => a.rank - b.rank);
}

function EmptyTile({ rank }: Participant) {
  return (
    <div class="card racer-tile">
      <i class="muted">{race("deleted")}</i>
      <div class="field muted">{t("gameDeleted")}</div>
      <p>{records("place", { rank })}</p>
    </div>
  );
}

function Tile({ racer, ms }: { racer: Recorded; ms: number }) {
  const { timeline, recording, player, rank, status, time_ms } = racer;
  const [ref, width] = useWidth();
  const made = countUntil(timeline.times, ms);
  const grid = useMemo(() => timeline.gridAfter(made), [timeline, made]);
  const done = made === timeline.times.length && ms >= time_ms;
  const outcome = t(status === "won" ? "finishedIn" : "outAfter", { seconds: formatSeconds(time_ms, 2) });
  return (
    <div class={`card racer-tile ${done ? status : ""}`} ref={ref}>
      <PlayerName player={player} linked />
      <div class="field">
        <WholeBoard
          grid={grid}
          label={t("board")}
          width={width - FRAME}
          height={innerHeight * 0.55}
          follow={done ? undefined : recording.moves[made - 1]}
          overlay={
            <Overlay size={recording}>
              {!done && <RecordedPointer recording={recording} made={made} ms={ms} trail={false} />}
            </Overlay>
          }
        />
      </div>
      <p class={done ? "" : "muted"}>
        {done ? joined(records("place", { rank }), outcome) : t("progress", { made, total: timeline.times.length })}
      </p>
      <a class="button racer-review" href={`#/game/${racer.game}?review`}>
        {t("review")}
      </a>
    </div>
  );
}

const boardOf = (racers: Racer[]) => racers.find(({ recording }) => recording)?.recording;

function Round({ racers }: { racers: Racer[] }) {
  const times = useMemo(() => {
    const all = racers.flatMap((racer) => (racer.recording ? [...racer.timeline.times, racer.time_ms] : []));
    // The opening at 0 is the same for all, and is where the race begins.
    return [...new Set(all)].filter((ms) => ms > 0).sort((a, b) => a - b);
  }, [racers]);
  const playback = usePlayback(times);
  const columns = boardOf(racers)?.width ?? 0;
  return (
    <>
      <Transport playback={playback} />
      <div class="racer-tiles" style={{ "--tile": `${Math.max(170, columns * 14 + FRAME)}px` }}>
        {racers.map((racer, index) =>
          racer.recording ? <Tile key={index} racer={racer} ms={playback.ms} /> : <EmptyTile key={index} {...racer} />,
        )}
      </div>
    </>
  );
}

export function RoundView({ params: { id = "" } }: ViewProps) {
  const answer = useAnswer(id, (signal) => loadRacers(id, signal));
  const first = answer.value && boardOf(answer.value);
  return (
    <div class="page wide round">
      <div class="view-title">
        <h1>{t("raceReplay")}</h1>
        {first && <p class="muted">{joined(boardName(first), formatMoment(first.ended_at))}</p>}
      </div>
      <Loaded answer={answer} missing={t("noRound")}>
        {(racers) => <Round racers={racers} />}
      </Loaded>
    </div>
  );
}
