import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { remembered } from "../../lib/storage";
import { useStore } from "../../lib/store";
import type { RequestError } from "../../net/connection";
import type { Point } from "../../net/protocol";
import { play } from "../audio/sounds";
import type { Action } from "../board/controls";
import { indexOf, isCovered, symbolAt } from "../board/grid";
import { PlayableBoard, type Spotlight } from "../board/PlayableBoard";
import type { Scene } from "../board/painter";
import type { Tool } from "../board/useTouch";
import { notifyError } from "../page/notices";
import { settings } from "../page/settings";
import { Segmented } from "../ui/controls";
import { Hud, LiveClicks } from "./Hud";
import type { GameState, LiveGame } from "./liveGame";
import { wasOvertaken } from "./liveGame";
import { ignoringSecondPress } from "./secondPress";
import { coarsePointer, useFit } from "./useFit";
import { useTrace } from "./useTrace";
import "./game.css";
import "./phone.css";

const t = strings("game");

interface Props extends Pick<Scene, "highlights" | "probabilities"> {
  game: LiveGame;
  state: GameState;
  spotlight?: Spotlight;
  /** Controls above the counters. */
  heading?: ComponentChildren;
  /** Shown over the board, which then takes no moves. */
  cover?: ComponentChildren;
  /** Buttons under the board, beside the dig and flag switch. */
  tools?: ComponentChildren;
  /** Words that stay in view with the board: a tip, a hint or the result. */
  children?: ComponentChildren;
  onRestart?(): void;
  onHint?(): void;
  onPeek?(at: Point): void;
  team?: Team;
}

/** What a co-op game adds to the board. */
export interface Team {
  boardRef: RefObject<HTMLDivElement>;
  overlay: ComponentChildren;
  watching: boolean;
  onCursor(at: Point): void;
  onKey(key: string, at: Point): boolean;
  /** Sees each action first, and says whether it has taken it. */
  intercept(action: Action, at: Point): boolean;
}

/** The switch keeps its place through a reload, and is back on Dig for the next game. */
const lastTool = remembered("tool", (stored) => {
  const { game, tool } = (stored ?? {}) as { game?: string; tool?: Tool };
  return { game, tool: tool === "flag" || tool === "peek" ? tool : ("reveal" as Tool) };
});

function moveFailed(error: RequestError): void {
  if (!wasOvertaken(error)) notifyError(error);
}

/** The current game, ready to play: counters, face, board and the touch switch. */
export function PlayArea({
  game,
  state,
  heading,
  cover,
  tools,
  children,
  onRestart,
  onHint,
  onPeek,
  team,
  ...marks
}: Props) {
  const { grid, info, status } = state;
  const ownRef = useRef<HTMLDivElement>(null);
  const boardRef = team?.boardRef ?? ownRef;
  const { areaRef, cellSize, boardHeight } = useFit(grid);
  useTrace(game, state, boardRef);
  const [holding, setHolding] = useState(false);
  const chosen = useStore(lastTool);
  const chosenTool = chosen.game === info.game ? chosen.tool : "reveal";
  const link = useStore(game.connection.link);
  const { questionMarks, middleHint, peek, liveClicks } = useStore(settings);
  const touchScreen = useStore(coarsePointer) || navigator.maxTouchPoints > 0;

  const canPeek = peek && onPeek !== undefined;
  const tool = chosenTool === "peek" && !canPeek ? "reveal" : chosenTool;
  const connected = link === "online" || link === "silent";
  const playable = connected && !cover && !team?.watching && (status === "ready" || status === "playing");
  const start = status === "ready" ? info.start : undefined;
  const highlights = start
    ? new Map([[indexOf(grid, start), "start" as const], ...(marks.highlights ?? [])])
    : marks.highlights;

  const focus = () => boardRef.current?.focus({ preventScroll: true });
  useLayoutEffect(() => {
    if (cover) return;
    const dialog = document.querySelector("dialog[open]");
    if (dialog) dialog.addEventListener("close", focus, { once: true });
    else focus();
  }, [info.game, !cover]);

  /** A click on a button leaves the keys with the board. */
  function keepFocus(event: MouseEvent): void {
    if (!(event.target as Element).closest("button:not(dialog *)")) return;
    event.preventDefault();
    focus();
  }

  function act(action: Action, at: Point): void {
    if (team?.intercept(action, at)) return;
    if (action === "peek") onPeek?.(at);
    else if (action === "middle") middleHint && onHint?.();
    else if (action !== "flag") game.open(action, at).catch(moveFailed);
    else {
      if (isCovered(symbolAt(grid, at))) play("flag");
      game.cycleMark(at, questionMarks).catch(moveFailed);
    }
  }

  return (
    <div class="play-area fitted" ref={areaRef} style={{ "--board-height": boardHeight }}>
      {heading}
      <div class={`cabinet ${status}`} {...ignoringSecondPress}>
        <Hud state={state} holding={holding} onRestart={onRestart} />
        <div class={connected ? "field" : "field disconnected"}>
          <PlayableBoard
            {...marks}
            boardRef={boardRef}
            grid={grid}
            highlights={highlights}
            spotlight={marks.spotlight ?? start}
            pressed={state.opening}
            cellSize={cellSize}
            tool={tool}
            locked={!playable}
            onAction={act}
            onHolding={setHolding}
            owners={state.owners}
            overlay={team?.overlay}
            onCursor={team?.onCursor}
            onKey={team?.onKey}
          />
          {cover && <div class="cover">{cover}</div>}
        </div>
      </div>
      <div class="row tools" {...ignoringSecondPress} onMouseDownCapture={keepFocus}>
        {touchScreen && !team?.watching && (
          <Segmented<Tool>
            label={t("tapDoes")}
            value={tool}
            onChange={(tool) => lastTool.set({ game: info.game, tool })}
            options={[
              { value: "reveal", label: t("dig"), icon: "dig" },
              { value: "flag", label: t("flag"), icon: "flag" },
              ...(canPeek ? [{ value: "peek", label: t("peek"), icon: "eye" } as const] : []),
            ]}
          />
        )}
        {tools}
      </div>
      <div class="words" onMouseDownCapture={keepFocus}>
        {liveClicks && status === "playing" && <LiveClicks state={state} />}
        {children}
      </div>
    </div>
  );
}
