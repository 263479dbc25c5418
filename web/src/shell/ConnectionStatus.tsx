import { strings } from "../i18n/i18n";
import { useStore } from "../lib/store";
import { connection } from "../net/session";
import { Button } from "../shared/ui/controls";

const t = strings("shell");

export function ConnectionStatus() {
  const link = useStore(connection.link);
  const roundTripMs = useStore(connection.roundTripMs);
  const measured = link === "online" && roundTripMs !== undefined;
  return (
    <span class={`link ${link}`} title={measured ? t("roundTrip") : undefined}>
      {measured && <span class="sr-only">{t("roundTrip")} </span>}
      {measured ? `${Math.max(1, roundTripMs)} ms` : t(`link_${link}`)}
    </span>
  );
}

/** Stays for as long as moves cannot reach the server. */
export function ConnectionBanner() {
  const link = useStore(connection.link);
  if (link === "online" || link === "connecting") return null;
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
