import { useEffect, useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { formatSeconds } from "../../lib/format";
import { useStore } from "../../lib/store";
import type { DailyEntry } from "../../net/protocol";
import { player } from "../../net/session";
import type { GameState, LiveGame } from "../../shared/game/liveGame";
import { mayReplace } from "../../shared/game/mayReplace";
import { PlayArea } from "../../shared/game/PlayArea";
import { ResultCard } from "../../shared/game/ResultCard";
import { notifyError } from "../../shared/page/notices";
import { linkTo } from "../../shared/page/router";
import { boardName, formatDay, joined } from "../../shared/records/labels";
import { Choices } from "../../shared/records/query";
import { Leaderboard } from "../../shared/records/tables";
import { CopyField } from "../../shared/ui/CopyField";
import { Button, Stats, Toggle } from "../../shared/ui/controls";
import { Loaded } from "../../shared/ui/Loaded";
import type { ViewProps } from "../../shared/view";
import { addDays, chosenDay, formatWait } from "./days";
import { type Today, useDaily } from "./useDaily";
import "./daily.css";

const gameText = strings("game");
const records = strings("records");
const solo = strings("solo");
const t = strings("daily");

function Countdown({ endsAt }: Today) {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => redraw({}), 1000);
    return () => clearInterval(timer);
  }, []);
  return <Stats items={[{ label: t("next"), value: <span role="timer">{formatWait(endsAt - Date.now())}</span> }]} />;
}

function outcome({ status, time_ms, rank }: DailyEntry): string {
  return joined(
    t(status === "won" ? "won" : "lost", { seconds: formatSeconds(time_ms) }),
    rank !== undefined && records("place", { rank }),
  );
}

function Outcome({ day, entry }: { day: string; entry: DailyEntry }) {
  const sign = entry.status === "won" ? "🚩" : "💥";
  return (
    <>
      <h2>{outcome(entry)}</h2>
      {entry.held && <p class="muted">{gameText("unranked_held")}</p>}
      <CopyField
        label={t("share")}
        text={`${t("shareTitle", { day })} ${sign} ${outcome(entry)} ${linkTo("/daily")}`}
      />
    </>
  );
}

function Attempt({ game, day, entry, can_play }: Today & { game: LiveGame }) {
  const waiting = useStore(game.setAside).includes("daily");
  async function start(): Promise<void> {
    if (await mayReplace(game)) await game.connection.request("daily_start", {});
  }
  if (entry) {
    return (
      <>
        <Outcome day={day} entry={entry} />
        <p class="muted">{t("hidden")}</p>
      </>
    );
  }
  if (!can_play) return <p>{t("used")}</p>;
  return (
    <>
      <p>{waiting ? solo("setAside") : t("rules")}</p>
      <div class="row">
        <Button primary icon="play" onClick={() => start().catch(notifyError)}>
          {waiting ? solo("resume_daily") : t("start")}
        </Button>
      </div>
    </>
  );
}

/** Its board has closed, so its review is open. */
function Yesterday({ day, entry }: { day: string; entry: DailyEntry }) {
  return (
    <section class="card stack daily-yesterday">
      <p class="muted">{t("yesterday", { day: formatDay(day) })}</p>
      <Outcome day={day} entry={entry} />
      <div class="row">
        <a class="button" href={`#/game/${entry.game}?review`}>
          {t("review")}
        </a>
      </div>
    </section>
  );
}

/** A result of yesterday comes first while its board is still on show above it. */
function Cards({ game, today, boardDay }: { game: LiveGame; today: Today; boardDay: string | undefined }) {
  const overtaken = boardDay !== undefined && boardDay !== today.day;
  const yesterday = today.yesterday && <Yesterday day={addDays(today.day, -1)} entry={today.yesterday} />;
  return (
    <>
      {overtaken && yesterday}
      <section class="card daily-attempt">
        <div class="stack">
          {overtaken && <h2>{t("newBoard", { day: formatDay(today.day) })}</h2>}
          <p class="muted">{boardName(today)}</p>
          <Attempt {...today} game={game} />
        </div>
        <Countdown {...today} />
      </section>
      {!overtaken && yesterday}
    </>
  );
}

function Standings({ today, query }: { today: string; query: URLSearchParams }) {
  const choices = new Choices("/daily", query);
  const day = chosenDay(query.get("day"), today);
  const bots = `${useStore(player)?.bot ?? false}`;
  const accounts = query.get("accounts") === "true";
  const turn = (count: number) => choices.choose("day")(addDays(day, count) === today ? "" : addDays(day, count));
  return (
    <>
      <div class="row daily-days">
        <h2 aria-live="polite">{day === today ? t("todaysTimes") : formatDay(day)}</h2>
        <Button icon="previous" label={t("dayBefore")} onClick={() => turn(-1)} />
        <Button icon="next" label={t("dayAfter")} disabled={day === today} onClick={() => turn(1)} />
      </div>
      <div class="row filters">
        <Toggle
          label={t("accountsOnly")}
          value={accounts}
          onChange={(on) => choices.choose("accounts")(on ? "true" : "")}
        />
      </div>
      <Leaderboard choices={choices} list={{ level: "daily", day, bots, accounts: `${accounts}` }} />
    </>
  );
}

function DailyGame({ game, state }: { game: LiveGame; state: GameState }) {
  return (
    <div class="daily-game">
      <PlayArea game={game} state={state}>
        {state.result ? <ResultCard result={state.result} /> : <p class="muted">{t("tip")}</p>}
      </PlayArea>
    </div>
  );
}

export function DailyView({ game, query }: ViewProps) {
  const answer = useDaily(game);
  const state = useStore(game.state);
  const attempt = state?.info.kind === "daily" ? state : undefined;
  const playing = attempt !== undefined && !attempt.result;
  // A board that was just finished stays in place, but a later visit is for the standings.
  const [playedHere, setPlayedHere] = useState(false);
  if (playing && !playedHere) setPlayedHere(true);
  const shown = playing || playedHere ? attempt : undefined;
  const day = shown?.info.day ?? answer.value?.day;
  return (
    <div class="page daily">
      <div class="daily-title">
        <h1>{records("daily")}</h1>
        <p class="muted">{day && formatDay(day)}</p>
      </div>
      {shown && <DailyGame game={game} state={shown} />}
      {!playing && (
        <Loaded answer={answer}>
          {(today) => (
            <>
              <Cards game={game} today={today} boardDay={shown?.info.day} />
              <Standings today={today.day} query={query} />
            </>
          )}
        </Loaded>
      )}
    </div>
  );
}
