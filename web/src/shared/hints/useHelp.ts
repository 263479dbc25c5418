import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { sleep } from "../../lib/util";
import { RequestError } from "../../net/connection";
import type { Change, Hint, Point, Update } from "../../net/protocol";
import { play } from "../audio/sounds";
import { speak } from "../audio/speech";
import { canReveal, symbolAt } from "../board/grid";
import { type GameState, type LiveGame, wasOvertaken } from "../game/liveGame";
import { announce, notifyError } from "../page/notices";
import { settings } from "../page/settings";
import { highlightsOf } from "./advice";
import { lostGuessNote, peekSlide, type Seen, type Slide, slidesOf, spokenWordsOf } from "./slides";
import { useOdds } from "./useOdds";

const t = strings("hints");

/** The wait between two steps of autoplay, for the speeds 1 to 5. */
export const AUTO_STEP_MS = [2000, 1000, 450, 160, 40];

/** Help that is on show. Its slides are made from the board as it stands, so that their words stay true. */
interface Talk {
  slidesFor(seen: Seen): Slide[];
  place: number;
  /** The player who asked, if it was another. */
  by?: string;
}

function helpFailed(error: RequestError): void {
  if (!wasOvertaken(error)) notifyError(error);
}

/** State that is gone from the first render of the next game, so that no request slips in and unranks that. */
function useGameState<T>(game: string) {
  const [kept, keep] = useState<{ game: string; value?: T }>();
  return [game && kept?.game === game ? kept.value : undefined, (value?: T) => keep({ game, value })] as const;
}

/** The slide's own cell, with all that it marks. */
function spotlightOn(slide: Slide | undefined) {
  const along = slide?.marks.flatMap(([cells = []]) => cells.map(([x, y]) => ({ x, y })));
  return slide?.at && { ...slide.at, along };
}

function useAutoplay(
  game: LiveGame,
  on: boolean,
  onStep: (hint: Hint) => void,
  onFailure: (error: RequestError) => void,
) {
  useLayoutEffect(() => {
    if (!on) return;
    let running = true;
    async function step(): Promise<void> {
      let waitMs = AUTO_STEP_MS[settings.value.autoSpeed - 1] ?? 0;
      try {
        onStep(await game.request("hint", { mode: "auto" }));
      } catch (error) {
        if (!(error instanceof RequestError) || error.retryMs === undefined) throw error;
        waitMs = error.retryMs;
      }
      await sleep(waitMs);
    }
    (async () => {
      while (running) await step();
    })().catch(onFailure);
    return () => {
      running = false;
    };
  }, [on]);
}

/** Hints, autoplay, the probability overlay and peeking for the current game. All of it ends with that game. */
export function useHelp(game: LiveGame, state: GameState) {
  const { info, grid, status } = state;
  const [talk, setTalk] = useGameState<Talk>(info.game);
  /** What the last assist proved safe stays marked, as it stays true. */
  const [provenSafe, setProvenSafe] = useGameState<Hint["safe"]>(info.game);
  const [autoplaying = false, setAutoplaying] = useGameState<boolean>(info.game);
  const [fatalGuess, setFatalGuess] = useGameState<Hint>(info.game);
  const [oddsOn = false, setOddsOn] = useGameState<boolean>(info.game);
  /** Whether the help on show is what cost the game its ranking. */
  const [unranks, setUnranks] = useGameState<boolean>(info.game);
  const available = (status === "ready" || status === "playing") && info.kind !== "race" && info.kind !== "daily";
  const odds = useOdds(game, state, oddsOn && available);
  const slides = (available && talk?.slidesFor(state)) || [];
  const place = talk?.place ?? 0;
  const slide = slides[place];
  const walking = place < slides.length - 1;

  // A move ends the talk, but the player may flag along with its steps, and others play elsewhere.
  function moved({ changes, by }: Update): void {
    const touchesSlide = ([x, y, run]: Change) => y === slide?.at?.y && x <= slide.at.x && slide.at.x < x + run.length;
    if (by && !changes.some(touchesSlide)) return;
    if (walking && !changes.some(([, , run]) => /\d/.test(run))) return;
    setTalk(undefined);
    setUnranks(false);
  }
  useLayoutEffect(() => game.connection.on("update", moved), [info.game, walking, slide?.at?.x, slide?.at?.y]);
  useLayoutEffect(
    () =>
      game.connection.on("hint", (hint) => {
        if (hint.by) setTalk({ slidesFor: (seen) => slidesOf(hint, "hint", seen), place: 0, by: hint.by });
      }),
    [info.game],
  );

  function show(next: Talk, costsRanking = false): void {
    setTalk(next);
    setUnranks(costsRanking);
    const shown = next.slidesFor(game.state.value ?? state)[next.place];
    const words = [shown && spokenWordsOf(shown), costsRanking && t("unranks")].filter(Boolean).join(" ");
    announce(words);
    speak(words);
  }

  const turnTo = (to: number) => talk && slides[to] && show({ ...talk, place: to });

  function ask(): void {
    const mode = settings.value.hintMode;
    if (autoplaying || !available) setAutoplaying(false);
    else if (walking) turnTo(place + 1);
    else if (mode === "auto") {
      setUnranks(info.rankable);
      setAutoplaying(true);
    } else {
      game.request("hint", { mode }).then((hint) => {
        play(hint.changes.length > 0 ? "flag" : "hint");
        setProvenSafe(hint.safe);
        show({ slidesFor: (seen) => slidesOf(hint, mode, seen), place: 0 }, info.rankable);
      }, helpFailed);
    }
  }

  useAutoplay(
    game,
    autoplaying && available,
    (hint) => {
      setTalk({ slidesFor: (seen) => slidesOf(hint, "auto", seen), place: 0 });
      if (hint.status === "lost") setFatalGuess(hint);
    },
    (error) => {
      setAutoplaying(false);
      helpFailed(error);
    },
  );
  useLayoutEffect(() => {
    if (!available) setAutoplaying(false);
  }, [available]);

  const ticked = provenSafe?.filter(([x, y]) => canReveal(symbolAt(grid, { x, y })));
  return {
    available,
    slide,
    place,
    slideCount: slides.length,
    turnTo,
    // Another's hint does not pull the board from under the player's hand.
    spotlight: useMemo(() => (talk?.by && place === 0 ? undefined : spotlightOn(slide)), [talk]),
    askedBy: talk?.by,
    highlights: available ? highlightsOf(grid, [[ticked, "safe"], ...(slide?.marks ?? [])]) : undefined,
    unranks,
    lossNote: fatalGuess && lostGuessNote(fatalGuess),
    autoplaying,
    oddsOn,
    odds,
    /** Nothing is laid yet, so wherever the first click falls it is safe. */
    anyClickIsSafe: status === "ready" && !info.start && !game.firstClickCanLose,
    ask,
    stop: () => setAutoplaying(false),
    toggleOdds() {
      if (!available) return;
      if (!oddsOn && info.rankable) announce(t("unranks"));
      setUnranks(info.rankable);
      setOddsOn(!oddsOn);
    },
    peek(at: Point) {
      const reply = game.request("peek", at);
      reply.then(({ mine }) => show({ slidesFor: () => [peekSlide(at, mine)], place: 0 }, info.rankable), helpFailed);
    },
  };
}

export type Help = ReturnType<typeof useHelp>;
