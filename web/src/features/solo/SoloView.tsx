import { useLayoutEffect } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import { isOver, isRoomGame, type NewGame } from "../../net/protocol";
import { isOwnBoard, type LiveGame } from "../../shared/game/liveGame";
import { hasProgress, mayReplace } from "../../shared/game/mayReplace";
import { notifyError } from "../../shared/page/notices";
import { navigate } from "../../shared/page/router";
import { BackToRace } from "../../shared/room/BackToRace";
import { boundToRace } from "../../shared/room/room";
import { linkedGame } from "../../shared/setup/links";
import { lastLevel, sizeOf, startGame } from "../../shared/setup/newGame";
import type { ViewProps } from "../../shared/view";
import { BackToDaily } from "./BackToDaily";
import { SetAside } from "./SetAside";
import { SoloGame } from "./SoloGame";
import "./solo.css";

const t = strings("solo");

/** A reload returns to a finished game, but a new visit wants a board to play. */
let newVisit =
  (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined)?.type !== "reload";

/** After a race, a game that it set aside comes before any new one. */
function isOfferingBack({ state, setAside }: LiveGame): boolean {
  return setAside.value.length > 0 && !isOwnBoard(state.value?.info);
}

function startIfNeeded(game: LiveGame): void {
  const state = game.state.value;
  if (game.starting || isOfferingBack(game)) return;
  const stale = state && ((newVisit && isOver(state.status)) || isRoomGame(state.info.kind));
  // It would pass for an ordinary board here, and its first click spends the day's attempt.
  const untouchedDaily = state?.info.kind === "daily" && state.status === "ready";
  newVisit = false;
  if (game.blankWaits && !isOwnBoard(state?.info))
    game.connection.request("resume_game", { kind: "solo" }).catch(notifyError);
  // A board for a crowd is none to play alone.
  else if (!state || untouchedDaily || state.info.kind === "coop")
    startGame(game, { level: lastLevel.value }).catch(notifyError);
  else if (stale) startGame(game, sizeOf(game, state.info)).catch(notifyError);
}

/** Sees that there is a game: the one that the address names, the one in progress, or a new one. */
export function SoloView({ game, query }: ViewProps) {
  const state = useStore(game.state);
  const online = useStore(game.connection.link) === "online";
  const racing = useStore(boundToRace);

  const waiting = useStore(game.setAside);
  const linked = linkedGame(query);
  const inDaily = state?.info.kind === "daily" && state.status === "playing";

  function start(wanted: NewGame): void {
    newVisit = false;
    startGame(game, wanted).catch((error) => {
      notifyError(error);
      startIfNeeded(game);
    });
    // Or a reload would start the board over.
    navigate("/", { replace: true });
  }

  useLayoutEffect(() => {
    if (!online || racing || inDaily) return;
    if (!linked) return startIfNeeded(game);
    // Or a reload, or a connection that comes back, would ask again.
    navigate("/", { replace: true });
    if (hasProgress(state)) mayReplace(game).then((yes) => yes && start(linked));
    else start(linked);
  }, [online, racing, query.toString()]);

  return (
    <div class="solo">
      <h1 class="sr-only">{t("heading")}</h1>
      {racing ? (
        <BackToRace />
      ) : inDaily ? (
        <BackToDaily onGiveUp={() => start(linked ?? { level: lastLevel.value })} />
      ) : isOfferingBack(game) && !game.starting ? (
        <SetAside game={game} waiting={waiting} onDecline={() => start({ level: lastLevel.value })} />
      ) : state && !isRoomGame(state.info.kind) ? (
        <SoloGame game={game} state={state} />
      ) : (
        <p class="muted loading">{t("making")}</p>
      )}
    </div>
  );
}
