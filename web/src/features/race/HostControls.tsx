import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import type { Player } from "../../net/protocol";
import { connection } from "../../net/session";
import { errorText } from "../../shared/page/notices";
import { isUnderWay } from "../../shared/room/racers";
import type { Room } from "../../shared/room/room";
import { Button, Toggle } from "../../shared/ui/controls";
import { Dialog } from "../../shared/ui/Dialog";
import { useAction } from "./hooks";
import { RacerName } from "./RacerName";
import { roomText as t, togetherText } from "./words";

const race = strings("race");

interface Member extends Player {
  connected: boolean;
  watching: boolean;
}

/** Everyone but the host and the computer opponents. */
const peopleOf = ({ players, watchers, host }: Room): Member[] =>
  [
    ...players.filter(({ seated, computer }) => seated && !computer).map((racer) => ({ ...racer, watching: false })),
    ...watchers.map((watcher) => ({ ...watcher, watching: true })),
  ].filter(({ id }) => id !== host);

function Person({ member, room, act }: { member: Member; room: Room; act: ReturnType<typeof useAction> }) {
  const { id: player, watching, connected } = member;
  const muted = room.muted?.includes(player) ?? false;
  const described = { "aria-describedby": `member-${player}` };
  return (
    <li>
      <div id={`member-${player}`} class="race-who">
        <RacerName racer={member} />
        {watching && <small class="muted">{race("watching")}</small>}
      </div>
      <div class="row">
        <Button
          {...described}
          disabled={isUnderWay(room.phase) && room.settings.mode === "race"}
          onClick={() => act(() => connection.requestNow("race_seat", { player, spectate: !watching }))}
        >
          {t(watching ? "makeRace" : "makeWatch")}
        </Button>
        <Button {...described} onClick={() => act(() => connection.requestNow("race_mute", { player, muted: !muted }))}>
          {t(muted ? "unmute" : "mute")}
        </Button>
        <Button
          {...described}
          disabled={!connected}
          onClick={() => act(() => connection.requestNow("race_host", { player }))}
        >
          {t("makeHost")}
        </Button>
      </div>
    </li>
  );
}

function HostDialog({ room, onClose }: { room: Room; onClose(): void }) {
  const [refusal, setRefusal] = useState<string>();
  const act = useAction((error) => setRefusal(errorText(error)));
  const people = peopleOf(room);
  const together = room.settings.mode === "coop";
  return (
    <Dialog title={t("hostControls")} onClose={onClose}>
      <div class="stack host-controls" onClickCapture={() => setRefusal(undefined)}>
        {isUnderWay(room.phase) && (
          <div class="setting">
            <span class="muted">{together ? togetherText("endHelp") : t("endRoundHelp")}</span>
            <Button primary icon="stop" onClick={() => act(() => connection.requestNow("race_end", {}).then(onClose))}>
              {together ? togetherText("end") : t("endRound")}
            </Button>
          </div>
        )}
        <Toggle
          label={t("lock")}
          help={t("lockHelp")}
          value={room.locked}
          onChange={(locked) => act(() => connection.requestNow("race_lock", { locked }))}
        />
        <Toggle
          label={t("chat")}
          value={room.chat}
          onChange={(enabled) => act(() => connection.requestNow("race_chat", { enabled }))}
        />
        <p class="error" role="alert">
          {refusal}
        </p>
        {people.length > 0 && (
          <ul class="race-list" aria-label={t("people")}>
            {people.map((member) => (
              <Person key={member.id} member={member} room={room} act={act} />
            ))}
          </ul>
        )}
      </div>
    </Dialog>
  );
}

/** What a host seldom needs, behind one button. */
export function HostControls({ room }: { room: Room }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="more" label={t("hostControls")} onClick={() => setOpen(true)} />
      {open && <HostDialog room={room} onClose={() => setOpen(false)} />}
    </>
  );
}
