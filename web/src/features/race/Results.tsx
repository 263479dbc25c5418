import { strings } from "../../i18n/i18n";
import { formatRate, formatSeconds } from "../../lib/format";
import { useStore } from "../../lib/store";
import { connection } from "../../net/session";
import type { LiveGame } from "../../shared/game/liveGame";
import { checkCode, digestOf } from "../../shared/room/commitment";
import { type Finisher, finishersOf } from "../../shared/room/racers";
import { pledge, type Room } from "../../shared/room/room";
import { boardAddress } from "../../shared/setup/links";
import { Button } from "../../shared/ui/controls";
import { Icon } from "../../shared/ui/Icon";
import { Chart } from "./Chart";
import { useAction, useSettling } from "./hooks";
import { progressText } from "./Lanes";
import { Overall } from "./Overall";
import { RacerName } from "./RacerName";
import { SeatSwitch } from "./SeatSwitch";
import { SetAsideOffer } from "./SetAsideOffer";
import { Watchers } from "./Watchers";
import { roomText } from "./words";

const gameText = strings("game");
const t = strings("race");

const CHECK_ICONS = { kept: "check", broken: "close", unseen: "help" } as const;

function Rating({ rating, rating_change: change = 0 }: Finisher) {
  if (rating === undefined) return <>–</>;
  return (
    <>
      {rating} <small class={change < 0 ? "bad" : "good"}>{change < 0 ? `−${-change}` : `+${change}`}</small>
    </>
  );
}

export function RoundStandings({ room }: { room: Room }) {
  const standings = finishersOf(room);
  const rated = standings.some(({ rating }) => rating !== undefined);
  const columns = [
    {
      label: gameText("time"),
      value: (racer: Finisher) => (racer.status === "finished" ? formatSeconds(racer.time_ms) : progressText(racer)),
    },
    { label: "3BV/s", value: (racer: Finisher) => formatRate(racer.solved_bbbv, racer.time_ms) },
    { label: t("minesHit"), value: (racer: Finisher) => racer.mines_hit },
    ...(rated ? [{ label: t("rating"), value: (racer: Finisher) => <Rating {...racer} /> }] : []),
    // An arena gives other points than its rooms do.
    ...(room.event ? [] : [{ label: t("roundPoints"), value: (racer: Finisher) => racer.points }]),
  ];
  return (
    <table class="table standings" aria-label={t("standings")}>
      <thead>
        <tr>
          <th>{t("place")}</th>
          <th>{t("player")}</th>
          {columns.map(({ label }) => (
            <th key={label}>{label}</th>
          ))}
          <th>
            <span class="sr-only">{t("replay")}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {standings.map((racer, index) => (
          <tr key={index} class={racer === room.own ? "own" : undefined}>
            <td class="place">{racer.rank}</td>
            <th scope="row">
              <RacerName racer={racer} linked={room.saved} />
            </th>
            {columns.map(({ label, value }) => (
              <td key={label} data-label={label}>
                {value(racer)}
              </td>
            ))}
            <td class="replay-link">
              {room.saved && racer.game && <a href={`#/game/${racer.game}`}>{t("replay")}</a>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function FairnessCheck({ code }: { code: string }) {
  const seen = useStore(pledge);
  const verdict = checkCode(code, seen);
  const evidence = [
    [t("boardCode"), code],
    [t("codeDigest"), digestOf(code)],
    [t("commitment"), seen?.commitment ?? "–"],
  ];
  return (
    <details class={`card fairness ${verdict}`} open={verdict === "broken"}>
      <summary>
        <Icon name={CHECK_ICONS[verdict]} />
        {t(`check_${verdict}`)}
      </summary>
      <dl class="race-facts">
        {evidence.map(([name, value]) => (
          <div key={name}>
            <dt class="muted">{name}</dt>
            <dd>
              <code>{value}</code>
            </dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

export function Results({ game, room }: { game: LiveGame; room: Room }) {
  const { code = "", seat, hosting, saved } = room;
  const standings = finishersOf(room);
  const act = useAction();
  const settling = useSettling();
  return (
    <div class="race-finish" style={{ pointerEvents: settling ? "none" : undefined }}>
      <SetAsideOffer game={game} />
      <section class="card stack race-results">
        <h2>{t("thisRound")}</h2>
        {room.called_off && <p>{roomText("calledOffHelp")}</p>}
        <RoundStandings room={room} />
        {seat && seat.rank === undefined && <p role="status">{t("seatedNext")}</p>}
        {!saved && <p class="error">{t("notSaved")}</p>}
        <div class="row">
          {hosting && (
            <Button primary icon="restart" onClick={() => act(() => connection.request("race_rematch", {}))}>
              {t("rematch")}
            </Button>
          )}
          <SeatSwitch room={room} />
          {saved && (
            <a class="button" href={`#/round/${room.round}`}>
              <Icon name="play" />
              {t("replayAll")}
            </a>
          )}
          <a class="button" href={`#${boardAddress({ code })}`}>
            {t("playAlone")}
          </a>
          {!hosting && <span class="muted">{t("hostMayRematch")}</span>}
        </div>
      </section>
      <Overall room={room} />
      <Chart standings={standings} own={room.own?.id} />
      <Watchers room={room} />
      <FairnessCheck code={code} />
    </div>
  );
}
