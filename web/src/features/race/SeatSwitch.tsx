import { strings } from "../../i18n/i18n";
import { connection } from "../../net/session";
import type { Room } from "../../shared/room/room";
import { Button } from "../../shared/ui/controls";
import { useAction } from "./hooks";

const errors = strings("errors");
const t = strings("race");

/** Between rounds, gives up a seat to watch, or takes a free one. */
export function SeatSwitch({ room: { race, seat, seatsTaken, settings } }: { room: Room }) {
  const act = useAction();
  if (!seat && seatsTaken >= settings.max_players) return <span class="muted">{errors("race_full")}</span>;
  return (
    <Button
      primary={!seat}
      icon={seat ? "eye" : "race"}
      onClick={() => act(() => connection.request("race_join", { race, spectate: seat !== undefined }))}
    >
      {t(seat ? "watchInstead" : "takeSeat")}
    </Button>
  );
}
