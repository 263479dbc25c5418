import { strings, stringsOf } from "../../i18n/i18n";
import type english from "../../i18n/rooms/en.json";
import type { Share } from "../../net/protocol";
import { ColourMark } from "../board/ColourMark";
import { PlayerName } from "../ui/PlayerName";
import "./records.css";

const race = strings("race");
const t = stringsOf<typeof english>("rooms")("together");

/** What each player did in a co-op game, the busiest first. */
export function Shares({ shares }: { shares: readonly Share[] }) {
  return (
    <table class="table shares" aria-label={t("shares")}>
      <thead>
        <tr>
          <th>{race("player")}</th>
          <th>{t("cells")}</th>
          <th>3BV</th>
          <th>{t("flags")}</th>
          <th>{race("minesHit")}</th>
        </tr>
      </thead>
      <tbody>
        {[...shares]
          .sort((a, b) => b.bbbv - a.bbbv)
          .map(({ player, colour, cells, bbbv, flags, mines }) => (
            <tr key={colour}>
              <th scope="row">
                <span>
                  <ColourMark colour={colour} />
                  {player.deleted ? <i class="muted">{race("deleted")}</i> : <PlayerName player={player} linked />}
                </span>
              </th>
              <td>{cells}</td>
              <td>{bbbv}</td>
              <td>{flags}</td>
              <td>{mines}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}
