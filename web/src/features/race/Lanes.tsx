import { useRef } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import type { Racer } from "../../net/protocol";
import type { Room } from "../../shared/room/room";
import { Icon } from "../../shared/ui/Icon";
import { percentOf } from "./describe";
import { Frozen } from "./Frozen";
import { useSecondsUntil } from "./hooks";
import { RacerName } from "./RacerName";
import { RoundTrip } from "./RoundTrip";

const t = strings("race");

export const byProgress = (racers: readonly Racer[]): Racer[] => [...racers].sort((a, b) => b.progress - a.progress);

/** How far a racer has come, and why they stopped if they have. */
export function progressText({ status, progress }: Racer): string {
  const key = `status_${status}`;
  return t.has(key) ? `${t(key)} · ${percentOf(progress)}%` : `${percentOf(progress)}%`;
}

function Lane({ racer, own, heardAt }: { racer: Racer; own: boolean; heardAt: number }) {
  const { status, connected, progress, frozen_ms = 0 } = racer;
  const frozenFor = useSecondsUntil(status === "racing" ? heardAt + frozen_ms : 0);
  return (
    <li class={`lane ${status} ${own ? "own" : ""} ${frozenFor > 0 ? "iced" : ""}`}>
      <RacerName racer={racer} />
      <span class="race-mark lane-figure">
        {status === "finished" && <Icon name="check" />}
        {frozenFor > 0 && <Frozen seconds={frozenFor} />}
        {status === "racing" && !connected && `${t("away")} · `}
        {progressText(racer)}
      </span>
      {/* The figure says it all, and a progress bar would make a screen reader beep through the whole race. */}
      <span class="lane-bar" style={{ "--progress": progress }} />
      <RoundTrip racer={racer} />
    </li>
  );
}

/** Everyone's progress: the player's own first, then the leaders. */
export function Lanes({ room: { players, seat, heardAt }, most }: { room: Room; most?: number }) {
  // Sorted from the order before, so that whoever reached a figure first stays ahead, at the finish too.
  const order = useRef<string[]>([]);
  const asBefore = [...players].sort((a, b) => order.current.indexOf(a.id) - order.current.indexOf(b.id));
  const others = byProgress(asBefore.filter((racer) => racer !== seat));
  order.current = others.map(({ id }) => id);
  return (
    <ul class="card lanes" aria-label={t("progress")}>
      {(seat ? [seat, ...others] : others).slice(0, most).map((racer) => (
        <Lane key={racer.id} racer={racer} own={racer === seat} heardAt={heardAt} />
      ))}
    </ul>
  );
}
