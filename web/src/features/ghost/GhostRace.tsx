import { strings } from "../../i18n/i18n";
import { useShortcuts } from "../../lib/hooks";
import { useApi } from "../../net/api";
import type { GhostBody } from "../../net/protocol";
import { indexOf } from "../../shared/board/grid";
import type { GameState, LiveGame } from "../../shared/game/liveGame";
import { PlayArea } from "../../shared/game/PlayArea";
import { useElapsed } from "../../shared/game/useElapsed";
import { linkTo } from "../../shared/page/router";
import { ShareButton } from "../../shared/playback/ShareButton";
import { Button } from "../../shared/ui/controls";
import { Loaded } from "../../shared/ui/Loaded";
import { Comparison } from "./Comparison";
import { openedBy, safeCells } from "./progress";
import { t } from "./words";

const records = strings("records");
const replay = strings("replay");
const solo = strings("solo");

interface Props {
  game: LiveGame;
  state: GameState;
  ghost: GhostBody;
  onRestart(): void;
}

const [ZERO, EIGHT] = ["0".charCodeAt(0), "8".charCodeAt(0)];

function Lanes({ state, ghost }: Pick<Props, "state" | "ghost">) {
  const elapsedMs = useElapsed(state, 100);
  const lanes = [
    [records("you"), state.grid.cells.filter((cell) => cell >= ZERO && cell <= EIGHT).length],
    [t("ghost"), state.status === "ready" ? 0 : openedBy(ghost, elapsedMs)],
  ] as const;
  return (
    <div class="ghost-lanes">
      {lanes.map(([name, opened]) => (
        <div key={name}>
          <span aria-hidden="true">{name}</span>
          <progress aria-label={name} value={opened} max={safeCells(ghost)} />
        </div>
      ))}
    </div>
  );
}

function Ending({ id, ghost, onRestart }: Pick<Props, "ghost" | "onRestart"> & { id: string }) {
  return (
    <Loaded answer={useApi<GhostBody>(`games/${id}/ghost`)}>
      {(own) => (
        <Comparison own={own} ghost={ghost}>
          <Button primary icon="restart" title="F2" onClick={onRestart}>
            {t("again")}
          </Button>
          <a class="button" href={`#/game/${id}`}>
            {replay("replay")}
          </a>
          <ShareButton title={t("answer")} label={solo("ghostLink")} link={linkTo(`/ghost/${id}`)} />
        </Comparison>
      )}
    </Loaded>
  );
}

/** A game on the ghost's board, with both progresses above it and the comparison after it. */
export function GhostRace({ game, state, ghost, onRestart }: Props) {
  useShortcuts({ f2: onRestart, n: () => state.result && onRestart() });
  // A board that was made from a layout promises no safe cell of its own.
  const start = state.status === "ready" ? (state.info.start ?? ghost.start) : undefined;
  return (
    <>
      <PlayArea
        game={game}
        state={state}
        highlights={start && new Map([[indexOf(state.grid, start), "start"]])}
        spotlight={start}
        heading={<Lanes state={state} ghost={ghost} />}
        onRestart={onRestart}
      >
        {state.status === "ready" && <p class="muted">{start ? t("tip") : solo("tipLayout")}</p>}
      </PlayArea>
      {state.result && <Ending id={state.info.game} ghost={ghost} onRestart={onRestart} />}
    </>
  );
}
