/** What has been said where the player is. The server keeps none of it, so this listens on every view. */

import { Store } from "../../lib/store";
import type { Player } from "../../net/protocol";
import { connection } from "../../net/session";
import { attended } from "./event";
import { room } from "./room";

export interface Line {
  serial: number;
  speaker: Player;
  text: string;
  aside: boolean;
}

const KEPT_LINES = 200;

export const lines = new Store<readonly Line[]>([]);

export function startChat(): void {
  let serial = 0;
  connection.on("said", ({ player: id, name, account, bot, text, aside = false }) => {
    const line = { serial: ++serial, speaker: { id, name, account, bot }, text, aside };
    lines.set([...lines.value, line].slice(-KEPT_LINES));
  });
  let place: string | undefined;
  function move(): void {
    const now = room.value && !room.value.event ? room.value.race : attended.value?.event;
    if (now !== place) lines.set([]);
    place = now;
  }
  room.watch(move);
  attended.watch(move);
}
