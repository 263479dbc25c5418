/** The room that the player is in, whichever view is showing. */

import { remembered } from "../../lib/storage";
import { Store } from "../../lib/store";
import type { Race, Racer } from "../../net/protocol";
import { connection, player } from "../../net/session";
import { navigate } from "../page/router";
import { nextPledge, type Pledge } from "./commitment";
import { isUnderWay } from "./racers";

export interface Room extends Race {
  /** The `performance.now()` at which this was heard, from which its durations count. */
  heardAt: number;
  /** The `performance.now()` at which the countdown or the time limit runs out. */
  deadline: number;
  /** The player's own entry among the seated. A spectator has none. */
  seat: Racer | undefined;
  /** Their entry in the round's list, which outlasts the seat. */
  own: Racer | undefined;
  seatsTaken: number;
  hosting: boolean;
  /** The round before, whose standings a quick rematch would otherwise snatch away. */
  lastRound: string | undefined;
}

export const room = new Store<Room | undefined>(undefined);
/** From the countdown until the player's own game ends, when the server refuses them any other game. */
export const boundToRace = new Store(false);
/** The `performance.now()` at which the penalty for a mine ends. */
export const thawsAt = new Store(0);
export const pledge = remembered("pledge", (stored) => {
  const { race, commitment } = (stored ?? {}) as Partial<Pledge>;
  return typeof race === "string" && typeof commitment === "string" ? { race, commitment } : undefined;
});

function follow(race: Race | undefined, afterGap = false): void {
  const me = player.value?.id;
  const own = race?.players.find(({ id }) => id === me);
  const seat = own?.seated ? own : undefined;
  const seatsTaken = race?.players.filter(({ seated }) => seated).length ?? 0;
  const heardAt = performance.now();
  const deadline = heardAt + (race?.starts_in_ms ?? race?.ends_in_ms ?? 0);
  const contending = race?.settings.mode === "coop" || seat?.status === "waiting" || seat?.status === "racing";
  const earlier = room.value?.race === race?.race ? room.value?.lastRound : undefined;
  const lastRound = race?.saved ? race.round : earlier;
  pledge.set(nextPledge(pledge.value, race, afterGap));
  room.set(race && { ...race, heardAt, deadline, seat, own, seatsTaken, lastRound, hosting: race.host === me });
  boundToRace.set(race !== undefined && isUnderWay(race.phase) && contending);
}

const freezeFor = (ms: number | undefined) => thawsAt.set(ms ? performance.now() + ms : 0);

connection.on("race", follow);
connection.on("kicked", () => follow(undefined));
connection.on("welcome", ({ race, game }) => {
  follow(race, true);
  freezeFor(game?.frozen_ms);
});
connection.on("game", ({ frozen_ms }) => freezeFor(frozen_ms));
connection.on("update", ({ frozen_ms }) => frozen_ms && freezeFor(frozen_ms));

/** For when the server has taken the player out of their room without a word. */
export const forgetRoom = (): void => follow(undefined);

export async function leaveRoom(): Promise<void> {
  await connection.request("race_leave", {});
  // Together, or the room's address would join it again.
  navigate("/race", { replace: true });
  follow(undefined);
}
