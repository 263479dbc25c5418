import type { ComponentChildren, ComponentProps } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PlayableBoard } from "../../shared/board/PlayableBoard";
import { useFit } from "../../shared/game/useFit";
import { Icon } from "../../shared/ui/Icon";
import { learnStrings } from "./course";
import "../../shared/game/game.css";
import "./stage.css";

const t = learnStrings("learn");

/** The top line of every view under Learn: the way back, the title, and anything else. */
export function Heading({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="learn-heading">
      <a class="button quiet square" href="#/learn" aria-label={t("back")} title={t("back")}>
        <Icon name="previous" />
      </a>
      <h1>{title}</h1>
      {children}
    </div>
  );
}

interface Props extends Omit<ComponentProps<typeof PlayableBoard>, "boardRef" | "cellSize"> {
  kind: "lesson" | "puzzle";
  heading: ComponentChildren;
  /** What to do. It has its room whatever its length, so that no cell moves. */
  prompt: ComponentChildren;
  /** A line under the cells. */
  caption: ComponentChildren;
  /** The keys go to the element that is marked `data-onward`, or else to the board, whenever this changes. */
  moment: string;
  children: ComponentChildren;
}

/** A small board, with the task above it, and controls and comments below. */
export function Stage({ kind, heading, prompt, caption, moment, children, ...board }: Props) {
  const boardRef = useRef<HTMLDivElement>(null);
  const { areaRef, cellSize } = useFit(board.grid);
  useLayoutEffect(() => {
    const onward = areaRef.current?.querySelector<HTMLElement>("[data-onward]");
    (onward ?? boardRef.current)?.focus({ preventScroll: !onward });
  }, [moment]);
  return (
    <div class={`learn-stage ${kind}`} ref={areaRef}>
      {heading}
      <div class="learn-prompt">{prompt}</div>
      <div class="cabinet">
        <PlayableBoard {...board} boardRef={boardRef} cellSize={cellSize} />
        <p class="muted">{caption}</p>
      </div>
      <div class="stack learn-below">{children}</div>
    </div>
  );
}
