import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import { attended } from "./event";
import { eventAddress, raceAddress } from "./invitation";
import { boundToRace, room } from "./room";

const t = strings("race");

function WayBack({ text, to, action }: { text: string; to: string; action: string }) {
  return (
    <div class="card row back-to-race">
      <p>{text}</p>
      <a class="button primary" href={`#${to}`}>
        {action}
      </a>
    </div>
  );
}

/** The way back to the player's room or event, for any other view. */
export function BackToRace() {
  const [current, bound, event] = [useStore(room), useStore(boundToRace), useStore(attended)];
  if (current && !current.event) {
    const together = bound && current.settings.mode === "coop";
    const text = t(together ? "stillTogether" : bound ? "stillRacing" : "stillInRoom", { code: current.race });
    return <WayBack text={text} to={raceAddress(current.race)} action={t(together ? "backToGame" : "backToRace")} />;
  }
  if (!event || event.phase === "finished") return null;
  return <WayBack text={t("stillInEvent", { ...event })} to={eventAddress(event.event)} action={t("backToEvent")} />;
}
