import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import { isUnderWay } from "../../shared/room/racers";
import { boundToRace, type Room } from "../../shared/room/room";
import { clockText } from "./describe";
import { useSecondsUntil } from "./hooks";
import { roomText } from "./words";
import "./lobby.css";
import "./track.css";
import "./results.css";

const t = strings("race");

export const LAST_SECONDS = 30;

function TimeLeft({ deadline, from = Infinity }: { deadline: number; from?: number }) {
  const seconds = useSecondsUntil(deadline);
  if (seconds > from) return null;
  return <span class={seconds <= LAST_SECONDS ? "error" : "muted"}>{t("timeLeft", { time: clockText(seconds) })}</span>;
}

interface Props {
  room: Room | undefined;
  title: string;
  summary: string;
  /** Marks and buttons at the end of the title's line, before and after the round's clock. */
  marks?: ComponentChildren;
  /** The round's clock shows only from so many seconds, where the title has another. */
  clockFrom?: number;
  buttons: ComponentChildren;
  chat: ComponentChildren;
  children: ComponentChildren;
}

/** What stays around a room or an event through all its phases: the title's line and the chat. */
export function RoomFrame({ room, title, summary, marks, clockFrom, buttons, chat, children }: Props) {
  const phase = room?.phase ?? "lobby";
  const racing = useStore(boundToRace);
  // The rounds that an event shows a spectator come and go, and must not take them from what they are reading.
  const ownPhase = room?.event && !room.seat ? "lobby" : phase;
  const heading = useRef<HTMLHeadingElement>(null);
  const focusHeading = () => heading.current?.focus({ preventScroll: true });
  // Not a button: keys that were meant for the board must not ask for a rematch.
  useLayoutEffect(() => {
    if (document.activeElement?.closest(".chat")) return;
    scrollTo(0, 0);
    if (document.activeElement?.getAttribute("role") !== "grid") focusHeading();
  }, [ownPhase]);
  // Others change the room too, and may take away whatever had the focus.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focusHeading();
  });

  return (
    <div class={racing ? "with-chat racing" : "with-chat"}>
      <div
        class={`page race-room ${isUnderWay(phase) ? "under-way" : ""}`}
        style={{ "--columns": room?.settings.width }}
      >
        <div class="race-title">
          <div>
            <h1 ref={heading} tabIndex={-1}>
              {title}
            </h1>
            <p class="muted">
              {summary}
              {isUnderWay(phase) && room?.level_ms ? ` · ${roomText("levelled", { ms: room.level_ms })}` : ""}
            </p>
          </div>
          {marks}
          {room?.ends_in_ms !== undefined && <TimeLeft deadline={room.deadline} from={clockFrom} />}
          {buttons}
        </div>
        {children}
      </div>
      {chat}
    </div>
  );
}
