import { useEffect, useState } from "preact/hooks";
import { notifyError } from "../app/notices";
import { linkTo, type ViewProps } from "../app/router";
import { game } from "../game/current";
import type { GameState } from "../game/liveGame";
import { PlayArea } from "../game/PlayArea";
import { ResultCard } from "../game/ResultCard";
import { formatSeconds } from "../lib/format";
import { useStore } from "../lib/store";
import { connection, player } from "../net/session";
import { boardName, formatDay, joined } from "../records/labels";
import { Choices } from "../records/query";
import { t as records } from "../records/strings";
import { Leaderboard } from "../records/tables";
import { ReplacesGame } from "../replay/practice";
import { CopyField } from "../ui/CopyField";
import { Button, Stats } from "../ui/controls";
import { Loaded } from "../ui/Loaded";
import { addDays, chosenDay, formatWait } from "./days";
import { t } from "./strings";
import { type Daily, type Today, useDaily } from "./useDaily";
import "./daily.css";

function Countdown({ endsAt }: Today) {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => redraw({}), 1000);
    return () => clearInterval(timer);
  }, []);
  return <Stats items={[{ label: t("next"), value: <span role="timer">{formatWait(endsAt - Date.now())}</span> }]} />;
}

function outcome({ status, time_ms, rank }: NonNullable<Daily["entry"]>): string {
  return joined(t(status, { seconds: formatSeconds(time_ms) }), rank !== undefined && records("place", { rank }));
}

function Attempt({ day, entry, can_play }: Today) {
  if (entry) {
    const text = `${t("shareTitle", { day })} ${entry.status === "won" ? "🚩" : "💥"} ${outcome(entry)} ${linkTo("/daily")}`;
    return (
      <>
        <h2>{outcome(entry)}</h2>
        <CopyField label={t("share")} text={text} />
        <p class="muted">{t("hidden")}</p>
      </>
    );
  }
  if (!can_play) return <p>{t("used")}</p>;
  return (
    <>
      <p>{t("rules")}</p>
      <div class="row">
        <Button primary icon="play" onClick={() => connection.request("daily_start", {}).catch(notifyError)}>
          {t("start")}
        </Button>
        <ReplacesGame />
      </div>
    </>
  );
}

function Standings({ today, query }: { today: string; query: URLSearchParams }) {
  const choices = new Choices("/daily", query);
  const day = chosenDay(query.get("day"), today);
  const bots = `${useStore(player)?.bot ?? false}`;
  const turn = (count: number) => choices.choose("day")(addDays(day, count) === today ? "" : addDays(day, count));
  return (
    <>
      <div class="row daily-days">
        <h2 aria-live="polite">{day === today ? t("todaysTimes") : formatDay(day)}</h2>
        <Button icon="previous" label={t("dayBefore")} onClick={() => turn(-1)} />
        <Button icon="next" label={t("dayAfter")} disabled={day === today} onClick={() => turn(1)} />
      </div>
      <Leaderboard choices={choices} list={{ level: "daily", day, bots }} />
    </>
  );
}

function DailyGame({ state }: { state: GameState }) {
  return (
    <div class="daily-game">
      <PlayArea state={state} />
      {state.result ? <ResultCard result={state.result} /> : <p class="muted">{t("tip")}</p>}
    </div>
  );
}

export function DailyView({ query }: ViewProps) {
  const answer = useDaily();
  const state = useStore(game.state);
  const attempt = state?.info.kind === "daily" ? state : undefined;
  const playing = attempt !== undefined && !attempt.result;
  // A board that was just finished stays in place, but a later visit is for the standings.
  const [playedHere, setPlayedHere] = useState(false);
  if (playing && !playedHere) setPlayedHere(true);
  const day = playing ? attempt.info.day : answer.value?.day;
  return (
    <div class="page daily">
      <div class="daily-title">
        <h1>{records("daily")}</h1>
        <p class="muted">{day && formatDay(day)}</p>
      </div>
      {attempt && (playing || playedHere) && <DailyGame state={attempt} />}
      {!playing && (
        <Loaded answer={answer}>
          {(today) => (
            <>
              <section class="card daily-attempt">
                <div class="stack">
                  <p class="muted">{boardName(today)}</p>
                  <Attempt {...today} />
                </div>
                <Countdown {...today} />
              </section>
              <Standings today={today.day} query={query} />
            </>
          )}
        </Loaded>
      )}
    </div>
  );
}
