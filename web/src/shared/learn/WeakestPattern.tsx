import { useStore } from "../../lib/store";
import type { Learning } from "../../net/protocol";
import { player } from "../../net/session";
import { drillAddress, progressStrings, themeName, useProgress } from "./progress";

const t = progressStrings("progress");

export function WeakestPattern({
  progress: { patterns, weakest },
}: {
  progress: Pick<Learning, "patterns" | "weakest">;
}) {
  const pattern = patterns.find(({ theme }) => theme === weakest);
  if (!pattern) return null;
  return (
    <div class="setting">
      <p>
        <b>{t("weakest", { name: themeName(pattern.theme) })}</b>
        <small class="muted">{t("solvedOf", { ...pattern })}</small>
      </p>
      <a class="button primary" href={drillAddress(pattern.theme)}>
        {t("drillIt")}
      </a>
    </div>
  );
}

function LearningCard() {
  const progress = useProgress().value;
  if (!progress) return null;
  return (
    <section class="card stack">
      <h2>{t("learning")}</h2>
      <WeakestPattern progress={progress} />
      <p class="muted">
        {progress.weakest
          ? t("standing", { lessons: progress.lessons.length, rating: progress.rating })
          : t("noWeakest")}{" "}
        <a href="#/learn">{t("toLearn")}</a>
      </p>
    </section>
  );
}

/** Only on the player's own profile: nobody else is told what they have learnt. */
export const OwnLearning = ({ profile }: { profile: string }) =>
  useStore(player)?.id === profile ? <LearningCard /> : null;
