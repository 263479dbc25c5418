import { remembered } from "../lib/storage";
import { Store } from "../lib/store";
import { Connection, socketUrl } from "./connection";
import type { Player } from "./protocol";

/** To become another player, set this and call `connection.connect()`. */
export const token = remembered("token", (stored) => (typeof stored === "string" ? stored : undefined));
export const connection = new Connection(socketUrl(new URL(".", location.href).href), token);
export const player = new Store<Player | undefined>(undefined);
export const serverVersion = new Store("");

connection.on("player", (message) => player.set(message.player));
connection.on("welcome", (welcome) => {
  player.set(welcome.player);
  serverVersion.set(welcome.version);
});

export function startSession(): void {
  connection.connect();
  setInterval(() => connection.tick(), 250);
  addEventListener("online", () => {
    if (connection.link.value === "offline") connection.connect();
  });
}
