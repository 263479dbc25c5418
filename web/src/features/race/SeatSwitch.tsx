import { strings } from "../../i18n/i18n";
import { connection } from "../../net/session";
import type { Room } from "../../shared/room/room";
import { Button } from "../../shared/ui/controls";
import { useAction } from "./hooks";

const t = strings("race");

/** Between rounds, gives up a seat to watch, or takes a free one. */
export function SeatSwitch({ room: { race, seat, players, settings } }: { room: Room }) {
  const act = useAction();
  const full = players.filter(({ status }) => status !== "left").length >= settings.max_players;
  if (!seat && full) return <span class="muted">{t("refused_race_full")}</span>;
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
