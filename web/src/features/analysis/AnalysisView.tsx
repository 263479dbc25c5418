import { useLayoutEffect, useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { useShortcuts } from "../../lib/hooks";
import { useStore } from "../../lib/store";
import { type Analysis, LEVELS, type Point } from "../../net/protocol";
import { describePlace } from "../../shared/board/describe";
import { indexOf, symbolAt, withChanges } from "../../shared/board/grid";
import {
  analysisAddress,
  blankPosition,
  type Position,
  positionQuery,
  readPosition,
  resized,
} from "../../shared/board/position";
import { BROAD_FROM } from "../../shared/board/WholeBoard";
import { coarsePointer } from "../../shared/game/useFit";
import { adviceHighlights, explain } from "../../shared/hints/advice";
import { errorText, notify } from "../../shared/page/notices";
import { linkTo, visits } from "../../shared/page/router";
import { useRewrittenQuery } from "../../shared/page/useRewrittenQuery";
import { ShareButton } from "../../shared/playback/ShareButton";
import { savePosition } from "../../shared/playback/saving";
import { RecordsNav } from "../../shared/records/RecordsPage";
import { Button, Toggle } from "../../shared/ui/controls";
import { Icon } from "../../shared/ui/Icon";
import { Loaded } from "../../shared/ui/Loaded";
import type { ViewProps } from "../../shared/view";
import { SizeForm } from "./SizeForm";
import { Sketch } from "./Sketch";
import { useAnalysis } from "./useAnalysis";
import "./analysis.css";

const files = strings("files");
const help = strings("hints");
const t = strings("analysis");

const UNDO_DEPTH = 100;

type Drawing = [latest: Position, ...earlier: Position[]];

/** Outlasts the view, so that neither a press on its tab nor a link loses a drawing. */
let kept: Drawing | undefined;

function openWith(linked: Position | undefined): Drawing {
  if (!kept) return [linked ?? blankPosition(LEVELS.beginner)];
  if (!linked || positionQuery(linked) === positionQuery(kept[0])) return kept;
  return [linked, ...kept.slice(0, UNDO_DEPTH)];
}

function BestMove({ hint, exact }: Analysis) {
  return (
    <>
      {hint ? (
        <p>
          <b>{t(hint.kind === "safe" ? "safeAt" : "guessAt", { place: describePlace(hint) })}</b> {explain(hint)}
        </p>
      ) : (
        <p>{t("nothingLeft")}</p>
      )}
      <p class="muted">{help(exact ? "oddsExact" : "oddsEstimated")}</p>
    </>
  );
}

function Findings({ answer, culprit, obstacle, accept }: ReturnType<typeof useAnalysis>) {
  if (culprit) return <p class="error">{t("impossibleAt", { place: describePlace(culprit) })}</p>;
  if (answer.error?.code === "impossible_position") return <p class="error">{errorText(answer.error)}</p>;
  if (!obstacle) return <Loaded answer={answer}>{(analysis) => analysis && <BestMove {...analysis} />}</Loaded>;
  return (
    <>
      <p>{t(obstacle)}</p>
      <div class="row actions">
        {obstacle === "unranks" && <Button onClick={accept}>{t("accept")}</Button>}
        <a class="button" href="#/">
          {t("backToGame")}
        </a>
      </div>
    </>
  );
}

function Workbench({ game, query }: Pick<ViewProps, "game" | "query">) {
  const linked = query.get("position");
  const [[position, ...earlier], setPositions] = useState(() => openWith(readPosition(linked ?? "")));
  kept = [position, ...earlier];
  const [trustFlags, setTrustFlags] = useState(false);
  const coarse = useStore(coarsePointer);
  const analysis = useAnalysis(game, position, trustFlags);
  const { grid, mines } = position;
  const size = { width: grid.width, height: grid.height, mines };
  const found = analysis.answer.value;
  const { culprit } = analysis;
  useRewrittenQuery(positionQuery(position));
  useLayoutEffect(() => {
    if (linked && !readPosition(linked)) notify(t("badLink"));
  }, []);

  const change = (next: Position) => setPositions([next, position, ...earlier.slice(0, UNDO_DEPTH)]);
  const undo = () => earlier[0] && setPositions([earlier[0], ...earlier.slice(1)]);
  function draw(at: Point, symbol: string, continued: boolean): void {
    setPositions((all) => {
      const [latest, ...before] = all;
      if (symbolAt(latest.grid, at) === symbol) return all;
      const next = { ...latest, grid: withChanges(latest.grid, [[at.x, at.y, symbol]]) };
      // A stroke is one step to undo.
      return continued ? [next, ...before] : [next, ...all.slice(0, UNDO_DEPTH)];
    });
  }
  useShortcuts({ u: undo });

  return (
    <div class={grid.width > BROAD_FROM ? "stage-and-side broad" : "stage-and-side"}>
      <div class="stage">
        <Sketch
          grid={grid}
          probabilities={found?.probabilities}
          highlights={culprit ? new Map([[indexOf(grid, culprit), "because"]]) : adviceHighlights(grid, found?.hint)}
          onDraw={draw}
        />
        <p class="muted caption">{t(coarse ? "tipTouch" : "tipMouse")}</p>
      </div>
      <div class="stack side">
        <section class="card stack findings">
          <h2>{t("bestMove")}</h2>
          <div class="stack" aria-live="polite">
            <Findings {...analysis} />
          </div>
        </section>
        <section class="card stack" aria-label={t("position")}>
          <SizeForm size={size} onChange={(next) => change(resized(position, next))} />
          <Toggle label={t("trustFlags")} value={trustFlags} onChange={setTrustFlags} />
          <div class="row actions">
            <Button icon="restart" disabled={earlier.length === 0} onClick={undo}>
              {t("undo")}
            </Button>
            <Button icon="close" onClick={() => change(blankPosition(size))}>
              {t("clear")}
            </Button>
            <ShareButton title={t("share")} label={t("link")} link={linkTo(analysisAddress(position))} />
          </div>
          <div class="row actions">
            <a class="button" href="#/open">
              <Icon name="file" />
              {t("load")}
            </a>
            <Button icon="download" onClick={() => savePosition(position)}>
              {files("saveMine")}
            </Button>
          </div>
        </section>
      </div>
    </div>
  );
}

export function AnalysisView({ game, query }: ViewProps) {
  return (
    <>
      <div class="page subnav-only">
        <RecordsNav />
      </div>
      <div class="page wide analysis">
        <h1 class="sr-only">{t("heading")}</h1>
        <Workbench key={useStore(visits)} game={game} query={query} />
      </div>
    </>
  );
}
