import { useEffect } from "preact/hooks";
import type { Pair } from "../../net/protocol";
import { Board } from "../../shared/board/Board";
import { gridFromRows } from "../../shared/board/grid";
import { highlightsOf } from "../../shared/hints/advice";
import { drillAddress, themeName } from "../../shared/learn/progress";
import type { ViewProps } from "../../shared/view";
import { learnStrings, lessonAddress } from "./course";
import PATTERNS from "./patterns.json";
import { Heading } from "./Stage";
import "./learn.css";

const t = learnStrings("patterns");
const learn = learnStrings("learn");

const pairs = (cells: number[][]) => cells.map(([x = 0, y = 0]): Pair => [x, y]);

/** The solver confirms each picture of patterns.json, in tests/lesson. */
function PatternCard({ pattern, current }: { pattern: (typeof PATTERNS)[number]; current: boolean }) {
  const { theme, lesson, rows, circled, safe, mines } = pattern;
  const grid = gridFromRows(rows);
  const highlights = highlightsOf(grid, [
    [pairs(circled), "because"],
    [pairs(safe), "safe"],
    [pairs(mines), "mine"],
  ]);
  const name = themeName(theme);
  return (
    <section class="card stack learn-pattern" aria-current={current || undefined} aria-label={name} tabIndex={-1}>
      <h2>{name}</h2>
      <Board grid={grid} highlights={highlights} cellSize={32} label={t("picture", { name })} />
      <p>{t.has(theme) && t(theme)}</p>
      <div class="row">
        <a class="button primary" href={drillAddress(theme)}>
          {t("drill")}
        </a>
        {lesson && (
          <a class="button" href={lessonAddress(lesson)}>
            {t("lesson")}
          </a>
        )}
      </div>
    </section>
  );
}

/** `?pattern=` names the one that a hint led to. */
export function PatternsView({ query }: ViewProps) {
  const wanted = query.get("pattern");
  // After the shell has scrolled a new view to its top.
  useEffect(() => {
    const card = document.querySelector<HTMLElement>(".learn-pattern[aria-current]");
    card?.focus({ preventScroll: true });
    card?.scrollIntoView({ block: "center" });
  }, [wanted]);
  return (
    <div class="page">
      <Heading title={learn("patterns")} />
      <p>
        {t("intro")} <a href={lessonAddress("reducing")}>{t("reducing")}</a>
      </p>
      <div class="columns">
        {PATTERNS.map((pattern) => (
          <PatternCard key={pattern.theme} pattern={pattern} current={pattern.theme === wanted} />
        ))}
      </div>
    </div>
  );
}
