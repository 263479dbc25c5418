import { strings } from "../../../i18n/i18n";
import { useStore } from "../../../lib/store";
import { useWidth } from "../../../lib/useWidth";
import { connection } from "../../../net/session";
import { WholeBoard } from "../../../shared/board/WholeBoard";
import { verdict } from "../../../shared/game/feedback";
import type { GameState, LiveGame } from "../../../shared/game/liveGame";
import { Shares } from "../../../shared/records/Shares";
import type { Room } from "../../../shared/room/room";
import { Button } from "../../../shared/ui/controls";
import { useAction, useSettling } from "../hooks";
import { SeatSwitch } from "../SeatSwitch";
import { SetAsideOffer } from "../SetAsideOffer";
import { Watchers } from "../Watchers";
import { togetherText as t } from "../words";

const race = strings("race");

function LastPosition({ state: { grid, owners } }: { state: GameState }) {
  const [ref, width] = useWidth();
  return (
    <div ref={ref} class="last-position">
      <WholeBoard grid={grid} owners={owners} label={race("board")} width={width} height={innerHeight * 0.6} />
    </div>
  );
}

export function JointResult({ game, room }: { game: LiveGame; room: Room }) {
  const current = useStore(game.state);
  const state = current?.info.kind === "coop" ? current : undefined;
  const act = useAction();
  return (
    <div class="race-finish" style={{ pointerEvents: useSettling() ? "none" : undefined }}>
      <SetAsideOffer game={game} />
      <section class="card stack race-results">
        <h2>{t("shares")}</h2>
        {state?.result && <p>{verdict(state.result)}</p>}
        <Shares shares={room.shares ?? []} />
        {!room.saved && <p class="error">{race("notSaved")}</p>}
        <div class="row">
          {room.hosting && (
            <Button primary icon="restart" onClick={() => act(() => connection.request("race_rematch", {}))}>
              {t("again")}
            </Button>
          )}
          <SeatSwitch room={room} />
          {room.saved && state && (
            <a class="button" href={`#/game/${state.info.game}`}>
              {race("replay")}
            </a>
          )}
          {!room.hosting && <span class="muted">{t("hostMayRestart")}</span>}
        </div>
        {state && <LastPosition state={state} />}
      </section>
      <Watchers room={room} />
    </div>
  );
}
