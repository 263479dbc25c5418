import { SignedOutBanner } from "../features/account/SignedOutBanner";
import { RoomNews } from "../features/race/RoomNews";
import { strings } from "../i18n/i18n";
import { useStore } from "../lib/store";
import { connection, player } from "../net/session";
import { Button } from "../shared/ui/controls";
import { PlayerName } from "../shared/ui/PlayerName";
import "./status.css";

const t = strings("shell");

export function ConnectionStatus() {
  const me = useStore(player);
  const link = useStore(connection.link);
  const roundTripMs = useStore(connection.roundTripMs);
  const measured = link === "online" && roundTripMs !== undefined;
  const who = me && t(me.account ? "youAccount" : "youGuest", { name: me.name });
  return (
    <div class="presence">
      {me && (
        <a href="#/account" aria-label={who} title={who}>
          <PlayerName player={{ ...me, bot: false }} />
        </a>
      )}
      <span class={`link ${link}`} title={measured ? t("roundTrip") : undefined}>
        {measured && <span class="sr-only">{t("roundTrip")} </span>}
        {measured ? `${Math.max(1, roundTripMs)} ms` : t(`link_${link}`)}
      </span>
    </div>
  );
}

/** What the server has to tell on any view, or why moves cannot reach it. */
export function ConnectionBanner() {
  const link = useStore(connection.link);
  if (link === "barred") return null;
  if (link === "online" || link === "connecting") {
    return (
      <>
        <SignedOutBanner />
        <RoomNews />
      </>
    );
  }
  return (
    <div class="notice">
      {t(`banner_${link}`)}
      {link === "replaced" && (
        <Button primary onClick={() => connection.connect()}>
          {t("playHere")}
        </Button>
      )}
    </div>
  );
}
