import { useLayoutEffect } from "preact/hooks";
import { notifyError } from "../app/notices";
import { navigate, type Route, type ViewProps } from "../app/router";
import { BackToDaily } from "../daily/BackToDaily";
import { game } from "../game/current";
import { useStore } from "../lib/store";
import { isOver, type NewGame } from "../net/protocol";
import { connection } from "../net/session";
import { BackToRace } from "../race/BackToRace";
import { boundToRace } from "../race/room";
import { linkedGame } from "./links";
import { lastLevel, sizeOf, startGame } from "./newGame";
import { SoloGame } from "./SoloGame";
import { t } from "./strings";
import "./solo.css";

/** A reload returns to a finished game, but a new visit wants a board to play. */
let newVisit =
  (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined)?.type !== "reload";

function startIfNeeded(): void {
  if (game.starting) return;
  const state = game.state.value;
  const stale = state && ((newVisit && isOver(state.status)) || state.info.kind === "race");
  // It would pass for an ordinary board here, and its first click spends the day's attempt.
  const untouchedDaily = state?.info.kind === "daily" && state.status === "ready";
  newVisit = false;
  if (!state || untouchedDaily) startGame({ level: lastLevel.value }).catch(notifyError);
  else if (stale) startGame(sizeOf(state.info)).catch(notifyError);
}

/** Sees that there is a game: the one that the address names, the one in progress, or a new one. */
function SoloView({ query }: ViewProps) {
  const state = useStore(game.state);
  const online = useStore(connection.link) === "online";
  const racing = useStore(boundToRace);

  const linked = linkedGame(query);
  const inDaily = state?.info.kind === "daily" && state.status === "playing";

  function start(wanted: NewGame): void {
    newVisit = false;
    startGame(wanted).catch((error) => {
      notifyError(error);
      startIfNeeded();
    });
    // Or a reload would start the board over.
    navigate("/", { replace: true });
  }

  useLayoutEffect(() => {
    if (!online || racing || inDaily) return;
    if (linked) start(linked);
    else startIfNeeded();
  }, [online, racing, query.toString()]);

  return (
    <div class="solo">
      <h1 class="sr-only">{t("heading")}</h1>
      {racing ? (
        <BackToRace />
      ) : inDaily ? (
        <BackToDaily onGiveUp={() => start(linked ?? { level: lastLevel.value })} />
      ) : state && state.info.kind !== "race" ? (
        <SoloGame state={state} />
      ) : (
        <p class="muted loading">{t("making")}</p>
      )}
    </div>
  );
}

export const soloRoutes: Route[] = [{ path: "/", view: SoloView, title: () => t("play"), icon: "board" }];
