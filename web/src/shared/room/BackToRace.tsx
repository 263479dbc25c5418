import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import { raceAddress } from "./invitation";
import { boundToRace, room } from "./room";

const t = strings("race");

/** The way back to the player's room, for any other view. */
export function BackToRace() {
  const [current, bound] = [useStore(room), useStore(boundToRace)];
  if (!current) return null;
  return (
    <div class="card row back-to-race">
      <p>{t(bound ? "stillRacing" : "stillInRoom", { code: current.race })}</p>
      <a class="button primary" href={`#${raceAddress(current.race)}`}>
        {t("backToRace")}
      </a>
    </div>
  );
}
