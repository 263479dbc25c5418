import { remembered } from "../lib/storage";
import { Store } from "../lib/store";
import { Connection, socketUrl } from "./connection";

export const token = remembered("token", (stored) => (typeof stored === "string" ? stored : undefined));
export const connection = new Connection(socketUrl(new URL(".", location.href).href), token);
export const player = connection.player;
export const serverVersion = new Store("");

connection.on("welcome", ({ version }) => serverVersion.set(version));

export function startSession(): void {
  connection.connect();
  setInterval(() => connection.tick(), 250);
  addEventListener("online", () => {
    if (connection.link.value === "offline") connection.connect();
  });
}
