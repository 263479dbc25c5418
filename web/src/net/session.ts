import { remembered } from "../lib/storage";
import { Store } from "../lib/store";
import { Connection, socketUrl } from "./connection";
import { site } from "./site";

export const token = remembered("token", (stored) => (typeof stored === "string" ? stored : undefined));
export const connection = new Connection(socketUrl(new URL(".", location.href).href), token);
export const player = connection.player;
export const serverVersion = new Store("");

/** Decides only what is shown: the server checks each request. */
export const isModerator = new Store(false);

connection.on("welcome", (welcome) => {
  serverVersion.set(welcome.version);
  isModerator.set(welcome.moderator ?? false);
  site.set(welcome.site ?? {});
});
connection.on("amended", ({ moderator }) => isModerator.set(moderator));

export function startSession(): void {
  connection.connect();
  setInterval(() => connection.tick(), 250);
  addEventListener("online", () => {
    if (connection.link.value === "offline") connection.connect();
  });
}
