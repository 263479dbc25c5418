import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import type { Player } from "../../net/protocol";
import { player } from "../../net/session";
import { PlayerName } from "../../shared/ui/PlayerName";

const t = strings("race");

/** A name, with a tag on the player's own: two guests may well have the same. */
export function RacerName({ racer, linked }: { racer: Player; linked?: boolean }) {
  const own = useStore(player)?.id === racer.id;
  if (racer.deleted) return <i class="muted">{t("deleted")}</i>;
  return (
    <span class="racer-name">
      <PlayerName player={racer} linked={linked} />
      {own && <span class="race-tag">{t("you")}</span>}
    </span>
  );
}
