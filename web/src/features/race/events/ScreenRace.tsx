import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { strings } from "../../../i18n/i18n";
import { formatSeconds } from "../../../lib/format";
import { useWidth } from "../../../lib/useWidth";
import { clamp } from "../../../lib/util";
import type { Size } from "../../../net/protocol";
import { connection } from "../../../net/session";
import { coveredGrid } from "../../../shared/board/grid";
import { eventText } from "../../../shared/records/events";
import { durationText } from "../../../shared/room/duration";
import { finishersOf } from "../../../shared/room/racers";
import type { Room } from "../../../shared/room/room";
import { percentOf } from "../describe";
import { useSecondsUntil } from "../hooks";
import { Lanes } from "../Lanes";
import { RacerName } from "../RacerName";
import { Countdown } from "../Track";
import { bestColumns, cellFor, tileSpace } from "../tiling";
import { useLiveBoards } from "../useLiveBoards";
import { Tile } from "../Wall";
import { roomText } from "../words";

const race = strings("race");

/** More could not be read from the back of a room. */
const MOST_LINES = 8;
const mostBoards = ({ width, height }: Size) => clamp(Math.floor(1600 / (width * height)), 4, 9);
/** In the screen's `em`, as in screen.css. */
const CAPTION_EM = 1.3;

function Progress({ room }: { room: Room }) {
  const unlisted = room.players.length - MOST_LINES;
  return (
    <>
      <Lanes room={room} most={MOST_LINES} />
      {unlisted > 0 && <p class="muted">{race("moreWatching", { count: unlisted })}</p>}
    </>
  );
}

/** The leaders' boards, all in view at once. Until the delay has passed there are none, and the lanes stand in. */
function Boards({ room }: { room: Room }) {
  const { settings } = room;
  const [begun, setBegun] = useState(false);
  useLayoutEffect(() => connection.on("board", () => setBegun(true)), []);
  const { racers, boardOf } = useLiveBoards(room, mostBoards(settings), undefined);
  const covered = useMemo(() => coveredGrid(settings.width, settings.height), []);
  const [ref, width] = useWidth();
  const em = ref.current ? Number.parseFloat(getComputedStyle(ref.current).fontSize) : 0;
  const space = tileSpace(width, ref.current?.clientHeight ?? 0, CAPTION_EM * em);
  const columns = bestColumns(racers.length, settings, space);
  const cellSize = cellFor(settings, space, columns, Math.ceil(racers.length / columns));
  const delay = settings.watch_delay_ms;
  return (
    <>
      <div class="screen-boards" ref={ref}>
        {begun ? (
          <ul class="wall" aria-label={roomText("boards")} style={{ "--across": columns }}>
            {racers.map((racer) => (
              <Tile key={racer.id} racer={racer} board={boardOf(racer.id)} covered={covered} cellSize={cellSize} />
            ))}
          </ul>
        ) : (
          <Progress room={room} />
        )}
      </div>
      {delay ? <p class="muted">{roomText("boardsLate", { time: durationText(delay) })}</p> : null}
    </>
  );
}

function Finish({ room }: { room: Room }) {
  return (
    <section class="card screen-list">
      <h2>{eventText("lastRound")}</h2>
      <table class="table event-standings">
        <tbody>
          {finishersOf(room)
            .slice(0, MOST_LINES)
            .map((racer) => (
              <tr key={racer.id}>
                <td class="place">{racer.rank}</td>
                <th scope="row">
                  <RacerName racer={racer} />
                </th>
                <td class="points">
                  {racer.status === "finished" ? formatSeconds(racer.time_ms, 2) : `${percentOf(racer.progress)}%`}
                </td>
              </tr>
            ))}
        </tbody>
      </table>
    </section>
  );
}

/** One round on the big screen, from its countdown to its result. */
export function ScreenRace({ room }: { room: Room }) {
  const { phase, heardAt, settings } = room;
  const delay = settings.watch_delay_ms;
  // Delayed boards are played to their end before the result takes their place.
  const playedOutAt = useMemo(() => (phase === "finished" ? heardAt + (delay ?? 0) : 0), [phase]);
  const playingOut = useSecondsUntil(playedOutAt) > 0;
  if (phase === "countdown") return <Countdown deadline={room.deadline} />;
  if (phase === "finished" && !playingOut) return <Finish room={room} />;
  return delay === undefined ? <Progress room={room} /> : <Boards room={room} />;
}
