import { strings } from "../../i18n/i18n";
import { remembered } from "../../lib/storage";
import { useStore } from "../../lib/store";
import { connection } from "../../net/session";
import { Banner } from "../../shared/ui/Banner";

const t = strings("account");

/** Outlasts a reload, or the next ranked win could go to a guest unnoticed. */
const untold = remembered("lostPlayer", (stored) => stored === true);

connection.on("signed_out", ({ id }) => id === undefined && untold.set(true));
connection.on("error", ({ code }) => code === "bad_token" && untold.set(true));
connection.player.watch((player) => player?.account && untold.set(false));

/** Stays until it is answered, after a sign-out that this device did not ask for. */
export function SignedOutBanner() {
  if (!useStore(untold)) return null;
  return <Banner text={t("lostPlayer")} to="/account" action={t("sign_in")} onClose={() => untold.set(false)} />;
}
