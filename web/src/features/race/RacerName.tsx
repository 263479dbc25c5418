import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import type { Racer } from "../../net/protocol";
import { player } from "../../net/session";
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
