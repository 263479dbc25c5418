import { stringsOf } from "../../i18n/i18n";
import type english from "../../i18n/keys/en.json";
import { Store } from "../../lib/store";
import { connection } from "../../net/session";

export const keys = stringsOf<typeof english>("keys")("keys");

/** A recovery code that the player has yet to save. The server tells each only once. */
export const freshCode = new Store<string | undefined>(undefined);

connection.on("player", ({ recovery_code }) => recovery_code && freshCode.set(recovery_code));
connection.on("recovery_code", ({ recovery_code }) => freshCode.set(recovery_code));
connection.player.watch((player) => player || freshCode.set(undefined));

/** In each, the first that fits counts: browsers also name those that they take after. */
const BROWSERS = { Edg: "Edge", Firefox: "Firefox", Chrome: "Chrome", Safari: "Safari" };
const SYSTEMS = {
  Android: "Android",
  iPhone: "iPhone",
  iPad: "iPad",
  CrOS: "ChromeOS",
  Windows: "Windows",
  Mac: "Mac",
  Linux: "Linux",
};

/** Such as "Firefox, Linux": enough for a player to tell their own devices apart. */
export function deviceName(): string | undefined {
  const names = [BROWSERS, SYSTEMS].map(
    (known) => Object.entries(known).find(([word]) => navigator.userAgent.includes(word))?.[1],
  );
  return names.filter(Boolean).join(", ") || undefined;
}
