import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import { player } from "../../net/session";
import type { Racer } from "../../shared/room/protocol";
import { PlayerName } from "../../shared/ui/PlayerName";

const t = strings("race");

/** A name, with a tag on the player's own: two guests may well have the same. */
export function RacerName({ racer, linked }: { racer: Racer; linked?: boolean }) {
  const own = useStore(player)?.id === racer.id;
  return (
    <span class="racer-name">
      <PlayerName player={racer} linked={linked} />
      {own && <span class="race-tag">{t("you")}</span>}
    </span>
  );
}
