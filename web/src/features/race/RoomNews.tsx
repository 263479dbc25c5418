import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import { raceAddress } from "../../shared/room/invitation";
import { Banner } from "../../shared/ui/Banner";
import { unseen } from "./session";

const t = strings("race");

/** How a round ended, for a player who is on another view. */
export function RoomNews() {
  const news = useStore(unseen);
  if (!news) return null;
  return (
    <Banner
      text={news.voided ? t("voided") : t("standingsOut", { code: news.race })}
      to={raceAddress(news.race)}
      action={t(news.voided ? "backToRace" : "seeStandings")}
      onClose={() => unseen.set(undefined)}
    />
  );
}
