import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import { address } from "../../shared/page/router";
import { attended } from "../../shared/room/event";
import { eventAddress, raceAddress } from "../../shared/room/invitation";
import { Banner } from "../../shared/ui/Banner";
import { isShowing, unseen } from "./session";

const t = strings("race");

function EventNews() {
  const event = useStore(attended);
  useStore(address);
  if (event?.phase !== "finished" || isShowing(event.event)) return null;
  return (
    <Banner
      text={t("eventOver", { ...event })}
      to={eventAddress(event.event)}
      action={t("seeStandings")}
      onClose={() => attended.set(undefined)}
    />
  );
}

/** How a round or an event ended, for a player who is on another view. */
export function RoomNews() {
  const news = useStore(unseen);
  if (!news) return <EventNews />;
  return (
    <Banner
      text={news.voided ? t("voided") : t("standingsOut", { code: news.race })}
      to={raceAddress(news.race)}
      action={t(news.voided ? "backToRace" : "seeStandings")}
      onClose={() => unseen.set(undefined)}
    />
  );
}
