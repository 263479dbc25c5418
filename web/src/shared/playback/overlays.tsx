/** What a replay draws over its board. All of it is in the units of a pointer's path. */
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Coach, Point } from "../../net/protocol";
import { UNITS_PER_CELL } from "../input/pointerPath";
import { PointerTrack } from "./pointer";
import type { PlayedMove, Recording } from "./recording";
import "./overlays.css";

const PRESS_MS = 260;
const MOST_PRESSES = 6;
const TRAIL_MS = 2500;
/** A file can hold thousands of wasted clicks. */
export const MOST_MARKED = 500;

const centre = ({ x, y }: Point) => `translate(${(x + 0.5) * UNITS_PER_CELL} ${(y + 0.5) * UNITS_PER_CELL})`;

export function Overlay({ size, children }: { size: Recording; children: ComponentChildren }) {
  const viewBox = `0 0 ${size.width * UNITS_PER_CELL} ${size.height * UNITS_PER_CELL}`;
  return (
    <svg class="overlay" viewBox={viewBox} aria-hidden="true">
      {children}
    </svg>
  );
}

/** Each kind of press has a shape of its own, which grows and fades. */
function Press({ move, age }: { move: PlayedMove; age: number }) {
  return (
    <g class={`press ${move.op}`} transform={`${centre(move)} scale(${0.8 + 0.4 * age})`} opacity={1 - age}>
      {move.op === "reveal" && <circle r="8" />}
      {move.op === "flag" && <path d="M0-10 10 0 0 10-10 0Z" />}
      {move.op === "chord" && <rect x="-19" y="-19" width="38" height="38" rx="5" />}
    </g>
  );
}

interface PointerProps {
  recording: Recording;
  made: number;
  ms: number;
  trail: boolean;
}

export function RecordedPointer({ recording: { pointer, moves, width, height }, made, ms, trail }: PointerProps) {
  const track = useMemo(() => new PointerTrack(pointer ?? []), [pointer]);
  const at = track.at(ms);
  if (!at) return null;
  const onBoard = ({ x, y }: Point) => x >= 0 && y >= 0 && x < width * UNITS_PER_CELL && y < height * UNITS_PER_CELL;
  const presses = moves.slice(Math.max(0, made - MOST_PRESSES), made).filter(({ t_ms }) => ms - t_ms < PRESS_MS);
  const way = trail ? track.between(ms - TRAIL_MS, ms).filter(onBoard) : [];
  return (
    <>
      {trail && <polyline class="trail" points={way.map(({ x, y }) => `${x},${y}`).join(" ")} />}
      {presses.map((move, index) => (
        <Press key={index} move={move} age={Math.max(0, ms - move.t_ms) / PRESS_MS} />
      ))}
      {onBoard(at) && (
        <path
          class="pointer"
          transform={`translate(${at.x} ${at.y})`}
          d="M0 0v11l2.7-2.5 1.9 4.2 1.9-.9-1.9-4.1h3.7Z"
        />
      )}
    </>
  );
}

/** A cross on each wasted click, a frame around a chord that was missed, and a ring on one that did not pay. */
export function SpareClickMarks({ coach, moves }: { coach: Coach; moves: PlayedMove[] }) {
  return useMemo(
    () => (
      <>
        {coach.shortcuts.slice(0, MOST_MARKED).map((shortcut, index) => (
          <g key={index} class={`spare ${shortcut.kind}`} transform={centre(shortcut)}>
            {shortcut.kind === "chord" ? <rect x="-7" y="-7" width="14" height="14" rx="2" /> : <circle r="7" />}
          </g>
        ))}
        {coach.wasted.slice(0, MOST_MARKED).map(({ move }) => (
          <path
            key={`wasted ${move}`}
            class="spare wasted"
            transform={centre(moves[move] as Point)}
            d="m2-7 5 5m0-5-5 5"
          />
        ))}
      </>
    ),
    [coach],
  );
}
