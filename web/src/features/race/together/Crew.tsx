import { useState } from "preact/hooks";
import { strings } from "../../../i18n/i18n";
import { ColourMark } from "../../../shared/board/ColourMark";
import { raceAddress } from "../../../shared/room/invitation";
import type { Room } from "../../../shared/room/room";
import { Button } from "../../../shared/ui/controls";
import { Dialog } from "../../../shared/ui/Dialog";
import { Invite } from "../Invite";
import { RacerName } from "../RacerName";
import { RemoveButton } from "../RemoveButton";
import { SeatSwitch } from "../SeatSwitch";
import { togetherText as t } from "../words";

const race = strings("race");

/** Everyone who has played in the game, those who are here first, and the ways in and out. */
export function Crew({ room }: { room: Room }) {
  const [inviting, setInviting] = useState(false);
  const { players, hosting, host } = room;
  const here = ({ seated, connected }: Room["players"][number]) => seated && connected;
  return (
    <section class="card crew" aria-label={t("players")}>
      <ul>
        {[...players.filter(here), ...players.filter((player) => !here(player))].map((player) => (
          <li key={player.id} class={here(player) ? undefined : "gone"}>
            <ColourMark colour={player.colour ?? 0} />
            <RacerName racer={player} />
            {!here(player) && <small class="muted">{race("away")}</small>}
            {hosting && player.id !== host && !player.deleted && <RemoveButton who={player} withFlags />}
          </li>
        ))}
      </ul>
      <Button icon="share" onClick={() => setInviting(true)}>
        {race("invite")}
      </Button>
      <SeatSwitch room={room} />
      {inviting && (
        <Dialog title={t("named", { code: room.race })} onClose={() => setInviting(false)}>
          <Invite code={room.race} address={raceAddress(room.race)} />
        </Dialog>
      )}
    </section>
  );
}
