import { useLayoutEffect, useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { sleep } from "../../lib/util";
import { RequestError } from "../../net/connection";
import type { Analysis, Hint, Point } from "../../net/protocol";
import { play } from "../audio/sounds";
import { speak } from "../audio/speech";
import { describePlace } from "../board/describe";
import type { GameState, LiveGame } from "../game/liveGame";
import { announce, notifyError } from "../page/notices";
import { settings } from "../page/settings";
import { type Advice, adviceHighlights, explain } from "./advice";

const t = strings("hints");

/** The wait between two steps of autoplay, for the speeds 1 to 5. */
export const AUTO_STEP_MS = [2000, 1000, 450, 160, 40];

function helpFailed(error: RequestError): void {
  if (!["game_over", "paused", "offline"].includes(error.code)) notifyError(error);
}

/** The current game's probabilities, asked for again whenever `position` changes, one request at a time. */
function useOdds({ connection }: LiveGame, wanted: boolean, position: unknown): Analysis | undefined {
  const [answer, setAnswer] = useState<{ position: unknown; analysis?: Analysis }>();
  const [asking, setAsking] = useState(false);
  useLayoutEffect(() => {
    if (!wanted) return setAnswer(undefined);
    if (asking || answer?.position === position) return;
    setAsking(true);
    connection
      .request("probabilities", {})
      .then(
        (analysis) => setAnswer({ position, analysis }),
        (error: RequestError) => {
          if (error.retryMs !== undefined) return sleep(error.retryMs);
          setAnswer({ position });
          return helpFailed(error);
        },
      )
      .finally(() => setAsking(false));
  }, [wanted, position, asking]);
  return wanted ? answer?.analysis : undefined;
}

/** A switch that is off from the first render of the next game, so that no request slips in and unranks that. */
function useGameSwitch(game: string) {
  const [onFor, setOnFor] = useState<string>();
  return [onFor === game, (on: boolean) => setOnFor(on && game ? game : undefined)] as const;
}

/** Hints, autoplay, the probability overlay and peeking for the current game. All of it ends with that game. */
export function useHelp(game: LiveGame, { info, grid, status }: GameState) {
  const { connection } = game;
  const [advice, setAdvice] = useState<Advice>();
  /** What the last assist proved safe stays marked, as it stays true. */
  const [provenSafe, setProvenSafe] = useState<Hint["safe"]>();
  const [autoplaying, setAutoplaying] = useGameSwitch(info.game);
  const [oddsOn, setOddsOn] = useGameSwitch(info.game);
  const [helped, setHelped] = useGameSwitch(info.game);
  const [unranks, setUnranks] = useState(false);
  const available = (status === "ready" || status === "playing") && info.kind !== "race" && info.kind !== "daily";
  const odds = useOdds(game, oddsOn && available, grid);

  function forget(): void {
    setAdvice(undefined);
    setUnranks(false);
  }
  useLayoutEffect(() => connection.on("update", forget), []);
  useLayoutEffect(() => {
    forget();
    setProvenSafe(undefined);
  }, [info.game]);

  /** Returns whether this help is what costs the game its ranking. */
  function spend(): boolean {
    const first = info.rankable && !helped;
    setHelped(true);
    if (first) setUnranks(true);
    return first;
  }

  function tell(given: Advice): void {
    const words = [explain(given), `${describePlace(given)}.`, spend() ? t("unranks") : ""].join(" ");
    setAdvice(given);
    announce(words);
    speak(words);
  }

  function ask(): void {
    const mode = settings.value.hintMode;
    if (autoplaying || !available) setAutoplaying(false);
    else if (mode === "auto") {
      spend();
      setAutoplaying(true);
    } else {
      connection.request("hint", { mode }).then((hint) => {
        play(hint.changes.length > 0 ? "flag" : "hint");
        setProvenSafe(hint.safe);
        tell(hint);
      }, helpFailed);
    }
  }

  useLayoutEffect(() => {
    if (!autoplaying || !available) return setAutoplaying(false);
    let running = true;
    async function step(): Promise<void> {
      let waitMs = AUTO_STEP_MS[settings.value.autoSpeed - 1] ?? 0;
      try {
        const hint = await connection.request("hint", { mode: "auto" });
        if (running) setAdvice(hint);
      } catch (error) {
        if (!(error instanceof RequestError) || error.retryMs === undefined) throw error;
        waitMs = error.retryMs;
      }
      await sleep(waitMs);
    }
    (async () => {
      while (running) await step();
    })().catch((error) => {
      setAutoplaying(false);
      helpFailed(error);
    });
    return () => {
      running = false;
    };
  }, [autoplaying, available]);

  return {
    available,
    advice: available ? advice : undefined,
    highlights: available ? adviceHighlights(grid, advice, provenSafe) : undefined,
    unranks,
    autoplaying,
    oddsOn,
    odds,
    ask,
    stop: () => setAutoplaying(false),
    toggleOdds() {
      if (!available) return;
      if (!oddsOn && spend()) announce(t("unranks"));
      setOddsOn(!oddsOn);
    },
    peek(at: Point) {
      connection.request("peek", at).then(({ mine }) => tell({ ...at, kind: mine ? "mine" : "safe" }), helpFailed);
    },
  };
}

export type Help = ReturnType<typeof useHelp>;
