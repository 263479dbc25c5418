import { strings } from "../../i18n/i18n";
import { Choices } from "../../shared/records/query";
import { RecordsPage } from "../../shared/records/RecordsPage";
import { Leaderboard, Ratings } from "../../shared/records/tables";
import { Segmented, Toggle } from "../../shared/ui/controls";
import type { ViewProps } from "../../shared/view";

const ui = strings("ui");
const t = strings("records");

const LISTS = ["classic", "no_guess", "ratings"] as const;
const LEVELS = ["beginner", "beginner8", "intermediate", "expert"] as const;
const PERIODS = ["all", "week", "day"] as const;

export function RecordsView({ query }: ViewProps) {
  const choices = new Choices("/records", query);
  const list = choices.oneOf("list", LISTS);
  const level = choices.oneOf("level", LEVELS);
  const period = choices.oneOf("period", PERIODS);
  const bots = query.get("bots") === "true";
  const timed = list !== "ratings";
  return (
    <RecordsPage title={t("leaderboards")}>
      <div class="row filters">
        <Segmented<string>
          label={t("list")}
          value={list}
          options={LISTS.map((value) => ({ value, label: t(value) }))}
          onChange={choices.choose("list")}
        />
        {timed && (
          <>
            <Segmented<string>
              label={t("level")}
              value={level}
              options={LEVELS.map((value) => ({ value, label: value === "beginner8" ? "8×8" : ui(value) }))}
              onChange={choices.choose("level")}
            />
            <Segmented<string>
              label={t("period")}
              value={period}
              options={PERIODS.map((value) => ({ value, label: t(value) }))}
              onChange={choices.choose("period")}
            />
            <Toggle label={t("bots")} value={bots} onChange={(on) => choices.choose("bots")(on ? "true" : "")} />
          </>
        )}
      </div>
      {timed ? (
        <Leaderboard choices={choices} list={{ level, period, no_guess: `${list === "no_guess"}`, bots: `${bots}` }} />
      ) : (
        <>
          <Ratings choices={choices} provisional={false} />
          <h2>{t("provisional")}</h2>
          <Ratings choices={choices.pagedBy("provisional_page")} provisional />
        </>
      )}
      <p class="muted">{t(timed ? "aboutTimes" : "aboutRatings")}</p>
    </RecordsPage>
  );
}
