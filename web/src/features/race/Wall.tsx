import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { formatSeconds } from "../../lib/format";
import { type Store, useStore } from "../../lib/store";
import { useWidth } from "../../lib/useWidth";
import { clamp } from "../../lib/util";
import type { Racer } from "../../net/protocol";
import { Board } from "../../shared/board/Board";
import { coveredGrid, type Grid } from "../../shared/board/grid";
import { errorText } from "../../shared/page/notices";
import { durationText } from "../../shared/room/duration";
import type { Room } from "../../shared/room/room";
import { Icon } from "../../shared/ui/Icon";
import { Frozen } from "./Frozen";
import { useSecondsUntil } from "./hooks";
import { RacerName } from "./RacerName";
import { bestColumns, cellFor, tileSpace } from "./tiling";
import { type LiveBoard, MOST_BOARDS, useLiveBoards } from "./useLiveBoards";
import { roomText as t } from "./words";
import "./wall.css";

const race = strings("race");

/** What the header and the room's title take of the window. */
const ABOVE = 220;
/** A narrower tile could not hold a name, so the wall scrolls instead. */
const NARROWEST_TILE = 150;
const CAPTION = 24;

interface TileProps {
  racer: Racer;
  board: Store<LiveBoard | undefined>;
  /** Shown until the board comes. */
  covered: Grid;
  cellSize: number;
  enlarged?: boolean;
  onClick?(): void;
}

/** It follows the board and not the lane, which may be ahead of it. */
export function Tile({ racer, board, covered, cellSize, enlarged, onClick }: TileProps) {
  const shown = useStore(board);
  const frozenFor = useSecondsUntil(shown?.status === "playing" ? shown.heardAt + (shown.frozen_ms ?? 0) : 0);
  const tile = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (enlarged) tile.current?.scrollIntoView({ block: "nearest" });
  }, [enlarged]);
  const [grid, label] = [shown?.grid ?? covered, t("boardOf", { name: racer.name })];
  // The room changes ten times a second, and that must not measure and paint every board again.
  const picture = useMemo(() => <Board grid={grid} cellSize={cellSize} label={label} />, [grid, cellSize, label]);
  const classes = ["tile", shown?.status ?? "awaited", enlarged && "enlarged", frozenFor > 0 && "iced"];
  return (
    <li ref={tile} class={classes.filter(Boolean).join(" ")}>
      <div class="tile-caption">
        <RacerName racer={racer} />
        {frozenFor > 0 && <Frozen seconds={frozenFor} />}
      </div>
      {picture}
      {shown?.status === "lost" && <b class="tile-outcome">{race("status_eliminated")}</b>}
      {shown?.status === "won" && (
        <b class="tile-outcome race-mark">
          <Icon name="check" />
          {formatSeconds(shown.elapsed_ms, 2)}
        </b>
      )}
      {onClick && (
        <button
          type="button"
          aria-label={t("enlarge", { name: racer.name })}
          aria-pressed={enlarged}
          onClick={onClick}
        />
      )}
    </li>
  );
}

/** The rivals' boards as they are played. It lasts one round. */
export function Wall({ room }: { room: Room }) {
  const { settings, own, players } = room;
  const [enlarged, setEnlarged] = useState<string>();
  const { racers, boardOf, refusal } = useLiveBoards(room, MOST_BOARDS, enlarged);
  const covered = useMemo(() => coveredGrid(settings.width, settings.height), []);
  const [ref, width] = useWidth();

  const space = tileSpace(width, Math.max(innerHeight - ABOVE, 240), CAPTION);
  const mostColumns = Math.max(1, Math.floor((width + space.gap) / (NARROWEST_TILE + space.gap)));
  const columns = enlarged ? mostColumns : clamp(bestColumns(racers.length, settings, space), 1, mostColumns);
  const rows = columns === mostColumns ? 1 : Math.ceil(racers.length / columns);
  const delay = own?.status === "finished" ? 0 : settings.watch_delay_ms;
  const notes = [
    delay && t("boardsLate", { time: durationText(delay) }),
    players.length - Number(own !== undefined) > MOST_BOARDS && t("leadersOnly", { count: MOST_BOARDS }),
  ].filter(Boolean);
  return (
    <div class="stack" ref={ref}>
      {refusal && <p class="error">{errorText(refusal)}</p>}
      <ul class="wall" aria-label={t("boards")} style={{ "--across": columns }}>
        {racers.map((racer) => (
          <Tile
            key={racer.id}
            racer={racer}
            board={boardOf(racer.id)}
            covered={covered}
            cellSize={racer.id === enlarged ? cellFor(settings, space, 1, 1) : cellFor(settings, space, columns, rows)}
            enlarged={racer.id === enlarged}
            onClick={racers.length > 1 ? () => setEnlarged(racer.id === enlarged ? undefined : racer.id) : undefined}
          />
        ))}
      </ul>
      {notes.length > 0 && <p class="muted">{notes.join(" ")}</p>}
    </div>
  );
}
