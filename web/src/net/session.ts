import { home } from "../lib/home";
import { remembered } from "../lib/storage";
import { Store } from "../lib/store";
import { Connection, socketUrl } from "./connection";
import { offeredInvite, site } from "./site";

/** A tab that opens as an event's big screen is a guest of its own, or it would take the organiser's connection. */
export const isBigScreen = /^#\/event\/[^/]+\/screen/.test(location.hash);
export const token = isBigScreen
  ? new Store<string | undefined>(undefined)
  : remembered("token", (stored) => (typeof stored === "string" ? stored : undefined));
export const connection = new Connection(socketUrl(home.href), token, () => offeredInvite.value ?? site.value.invite);
export const player = connection.player;
export const serverVersion = new Store("");

/** Decides only what is shown: the server checks each request. */
export const isModerator = new Store(false);

connection.on("welcome", (welcome) => {
  serverVersion.set(welcome.version);
  isModerator.set(welcome.moderator ?? false);
  site.set(welcome.site ?? {});
  offeredInvite.set(undefined);
});
// A wrong code is not tried again, since guesses are limited.
connection.barredBy.watch((refusal) => {
  if (refusal?.code !== "invite_required") return;
  offeredInvite.set(undefined);
  site.patch({ invite: undefined });
});
offeredInvite.watch((code) => code && connection.link.value === "barred" && connection.connect());
connection.on("amended", ({ moderator }) => isModerator.set(moderator));

export function startSession(): void {
  connection.connect();
  setInterval(() => connection.tick(), 250);
  addEventListener("online", () => {
    if (connection.link.value === "offline") connection.connect();
  });
}
