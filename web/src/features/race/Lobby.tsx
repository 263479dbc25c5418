import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import type { RoomMode } from "../../net/protocol";
import { connection, player } from "../../net/session";
import { raceAddress } from "../../shared/room/invitation";
import type { Room } from "../../shared/room/room";
import { Button, Segmented } from "../../shared/ui/controls";
import { NameField } from "../../shared/ui/NameField";
import { useAction } from "./hooks";
import { Invite } from "./Invite";
import { Overall } from "./Overall";
import { Roster } from "./Roster";
import { RuleFacts } from "./RuleFacts";
import { RulesDialog } from "./RulesDialog";
import { choiceOf, inMode } from "./rulesForm";
import { SeatSwitch } from "./SeatSwitch";
import { Watchers } from "./Watchers";
import { togetherText } from "./words";

const t = strings("race");

function Rules({ room: { settings, hosting } }: { room: Room }) {
  const [editing, setEditing] = useState(false);
  const act = useAction();
  return (
    <section class="card stack">
      <div class="row race-spread">
        <h2>{t("rules")}</h2>
        {hosting && (
          <Button icon="settings" onClick={() => setEditing(true)}>
            {t("change")}
          </Button>
        )}
      </div>
      {hosting && (
        <Segmented<RoomMode>
          label={togetherText("mode")}
          value={settings.mode}
          options={[
            { value: "race", label: t("race") },
            { value: "coop", label: togetherText("together") },
          ]}
          onChange={(mode) =>
            mode === settings.mode || act(() => connection.request("race_settings", choiceOf(inMode(settings, mode))))
          }
        />
      )}
      <RuleFacts settings={settings} />
      {settings.mode === "coop" ? (
        <p class="muted">{togetherText("help")}</p>
      ) : (
        <p class="muted">
          {t("howToWin")} {settings.on_mine === "penalty" && settings.penalty_ms > 0 && t("freezesDouble")}
        </p>
      )}
      {editing && (
        <RulesDialog
          settings={settings}
          action={t("save")}
          onSubmit={(wish) => connection.request("race_settings", wish)}
          onClose={() => setEditing(false)}
        />
      )}
    </section>
  );
}

/** Whether the room is still a place in the queue for a quick match. */
const isSeeking = ({ quick, seatsTaken }: Room) => quick && seatsTaken < 2;

function waitingText(room: Room): string {
  const { hosting, players, host, seat } = room;
  if (isSeeking(room)) return t("seeking");
  if (!hosting) return t(seat ? "waitingForHost" : "watchingLobby");
  const others = players.filter(({ id }) => id !== host);
  if (others.length === 0) return room.settings.mode === "coop" ? togetherText("alone") : t("aloneHere");
  return t("readyCount", { ready: others.filter(({ ready }) => ready).length, of: others.length });
}

export function Lobby({ room }: { room: Room }) {
  const { seat, hosting, players, settings } = room;
  const seeking = isSeeking(room);
  const me = useStore(player);
  const act = useAction();
  return (
    <div class="race-lobby">
      <div class="stack">
        <section class="card stack">
          <div class="row race-spread">
            <h2>{t("players")}</h2>
            <span class="muted">{t("seats", { players: players.length, most: settings.max_players })}</span>
          </div>
          <p class="muted">{waitingText(room)}</p>
          <div class="row race-go">
            {seeking && (
              <a class="button primary" href="#/">
                {t("playMeanwhile")}
              </a>
            )}
            {hosting && !seeking && (
              <Button
                primary
                icon="play"
                disabled={players.length === 0}
                onClick={() => act(() => connection.request("race_start", {}))}
              >
                {settings.mode === "coop" ? togetherText("start") : t("start")}
              </Button>
            )}
            {seat && !hosting && (
              <Button
                primary={!seat.ready}
                icon={seat.ready ? "close" : "check"}
                onClick={() => act(() => connection.request("race_ready", { ready: !seat.ready }))}
              >
                {t(seat.ready ? "notReadyAfterAll" : "imReady")}
              </Button>
            )}
            {!(seeking && seat) && <SeatSwitch room={room} />}
          </div>
          {seat && !me?.account && <NameField />}
          <Roster room={room} />
          {room.lastRound && (
            <p>
              <a href={`#/round/${room.lastRound}`}>{t("lastRound")}</a>
            </p>
          )}
        </section>
        <Watchers room={room} />
      </div>
      <div class="stack">
        <Overall room={room} />
        {!seeking && <Invite code={room.race} address={raceAddress(room.race)} />}
        <Rules room={room} />
      </div>
    </div>
  );
}
