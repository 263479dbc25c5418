import { strings } from "../../i18n/i18n";
import { Choices } from "../../shared/records/query";
import { RecordsPage } from "../../shared/records/RecordsPage";
import { Leaderboard, Ratings } from "../../shared/records/tables";
import { speedStrings } from "../../shared/records/words";
import { Segmented, Select, Toggle } from "../../shared/ui/controls";
import type { ViewProps } from "../../shared/view";

const ui = strings("ui");
const t = strings("records");
const lists = speedStrings("lists");

const LISTS = ["classic", "no_guess", "ratings"] as const;
const LEVELS = ["beginner", "beginner8", "intermediate", "expert"] as const;
const PERIODS = ["all", "week", "day"] as const;
const MEASURES = ["time", "bbbv_s", "efficiency", "stnb"] as const;
const FIRST_CLICKS = ["", "opening", "safe"] as const;

const measureName = (measure: (typeof MEASURES)[number]) =>
  ({ time: lists("time"), bbbv_s: "3BV/s", efficiency: t("efficiency"), stnb: "STNB" })[measure];

export function RecordsView({ query }: ViewProps) {
  const choices = new Choices("/records", query);
  const list = choices.oneOf("list", LISTS);
  const level = choices.oneOf("level", LEVELS);
  const period = choices.oneOf("period", PERIODS);
  // STNB has no constant for the 9×9 board.
  const measures = MEASURES.filter((measure) => measure !== "stnb" || level !== "beginner");
  const by = choices.oneOf("by", measures);
  const firstClick = list === "classic" ? choices.oneOf("first_click", FIRST_CLICKS) : "";
  const isOn = (name: string) => query.get(name) === "true";
  const narrowing = {
    ...Object.fromEntries(["nf", "accounts", "bots"].map((name) => [name, `${isOn(name)}`])),
    ...(firstClick && { first_click: firstClick }),
  };
  const toggle = (name: string, label: string) => (
    <Toggle label={label} value={isOn(name)} onChange={(on) => choices.choose(name)(on ? "true" : "")} />
  );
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
          </>
        )}
      </div>
      {timed && (
        <div class="row filters narrowing">
          <Segmented<string>
            label={lists("by")}
            value={by}
            options={measures.map((value) => ({ value, label: measureName(value) }))}
            onChange={choices.choose("by")}
          />
          {list === "classic" && (
            <Select<string>
              bare
              label={lists("firstClick")}
              value={firstClick}
              options={FIRST_CLICKS.map((value) => ({ value, label: lists(value || "anyClick") }))}
              onChange={choices.choose("first_click")}
            />
          )}
          {toggle("nf", lists("noFlag"))}
          {toggle("accounts", lists("accounts"))}
          {toggle("bots", t("bots"))}
        </div>
      )}
      {timed ? (
        <Leaderboard choices={choices} list={{ level, period, by, no_guess: `${list === "no_guess"}`, ...narrowing }} />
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
