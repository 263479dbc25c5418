import { strings } from "../../i18n/i18n";
import { formatSeconds } from "../../lib/format";
import type { Learning } from "../../net/protocol";
import { drillAddress, themeName, useProgress } from "../../shared/learn/progress";
import { WeakestPattern } from "../../shared/learn/WeakestPattern";
import { Icon, type IconName } from "../../shared/ui/Icon";
import { Loaded } from "../../shared/ui/Loaded";
import { LESSONS, learnStrings, lessonAddress, lessonTitle } from "./course";
import "./learn.css";

const t = learnStrings("learn");
const [shell, manual] = [strings("shell"), strings("manual")];

function Lessons({ done }: { done: readonly string[] }) {
  const next = LESSONS.find((lesson) => !done.includes(lesson));
  return (
    <section class="card stack">
      <div class="setting">
        <div>
          <h2>{t("lessons")}</h2>
          <p class="muted">
            {done.length > 0 ? t("lessonsDone", { done: done.length, all: LESSONS.length }) : t("lessonsText")}
          </p>
        </div>
        {next && (
          <a class="button primary" href={lessonAddress(next)}>
            {t(done.length > 0 ? "continue" : "begin")}
          </a>
        )}
      </div>
      <ol class="learn-lessons">
        {LESSONS.map((lesson, index) => (
          <li key={lesson}>
            <a href={lessonAddress(lesson)}>
              {done.includes(lesson) ? (
                <span class="done" role="img" aria-label={t("done")}>
                  <Icon name="check" />
                </span>
              ) : (
                <span aria-hidden="true">{index + 1}</span>
              )}
              {lessonTitle(lesson)}
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Way({ href, icon, title, text }: { href: string; icon: IconName; title: string; text: string }) {
  return (
    <a class="card learn-way" href={href}>
      <Icon name={icon} />
      <b>{title}</b>
      <span class="muted">{text}</span>
    </a>
  );
}

function Ways({ progress }: { progress: Partial<Learning> }) {
  const { rating, provisional, rated_puzzles, best_run } = progress;
  const rated = rated_puzzles ? t(provisional ? "provisionalRating" : "rating", { rating }) : t("ratedText");
  return (
    <div class="columns learn-ways">
      <Way href="#/learn/puzzles" icon="trophy" title={t("rated")} text={rated} />
      <Way
        href="#/learn/run"
        icon="race"
        title={t("run")}
        text={best_run ? t("bestRun", { best_run }) : t("runText")}
      />
      <Way href={drillAddress("mine")} icon="restart" title={t("mistakes")} text={t("mistakesText")} />
      <Way href="#/learn/patterns" icon="board" title={t("patterns")} text={t("patternsText")} />
    </div>
  );
}

function PatternTable({ progress }: { progress: Learning }) {
  if (!progress.patterns.some(({ tried }) => tried > 0)) return null;
  return (
    <section class="card stack">
      <h2>{t("progress")}</h2>
      <WeakestPattern progress={progress} />
      <table class="table">
        <thead>
          <tr>
            <th>{t("pattern")}</th>
            <th>{t("solved")}</th>
            <th>{t("reading")}</th>
          </tr>
        </thead>
        <tbody>
          {progress.patterns.map(({ theme, tried, solved, reading_ms }) => (
            <tr key={theme}>
              <th scope="row">
                <a href={drillAddress(theme)}>{themeName(theme)}</a>
              </th>
              <td>{tried > 0 ? `${solved}/${tried}` : "–"}</td>
              <td>{reading_ms === undefined ? "–" : formatSeconds(reading_ms, 1)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function LearnView() {
  const answer = useProgress();
  return (
    <div class="page">
      <div class="setting">
        <h1>{shell("learn")}</h1>
        <a class="button" href="#/help">
          <Icon name="help" />
          {manual("title")}
        </a>
      </div>
      <Lessons done={answer.value?.lessons ?? []} />
      <Ways progress={answer.value ?? {}} />
      <Loaded answer={answer}>{(progress) => <PatternTable progress={progress} />}</Loaded>
    </div>
  );
}
