/** The event that the player plays in or watches, whichever view is showing. */

import { Store } from "../../lib/store";
import type { EventMessage, EventStanding, Requests } from "../../net/protocol";
import { connection, player } from "../../net/session";
import { boundToRace, forgetRoom, room } from "./room";

export interface Tournament extends EventMessage {
  /** The `performance.now()` at which this was heard, from which its durations count. */
  heardAt: number;
}

/** One that has finished stays here until its results have been seen. */
export const attended = new Store<Tournament | undefined>(undefined);

/** The player's row, while they are among the event's players. */
export const entryOf = ({ you }: EventMessage): EventStanding | undefined => (you?.status === "left" ? undefined : you);

function follow(event: EventMessage | undefined): void {
  // A long arena's standings may stop short of the player's row.
  const held = event?.more && attended.value?.event === event.event ? attended.value.you : undefined;
  const you = event?.you ?? event?.standings.find((row) => row.player.id === player.value?.id) ?? held;
  attended.set(event && { ...event, you, heardAt: performance.now() });
  if (room.value?.event && (room.value.event !== event?.event || event.phase === "finished")) forgetRoom();
}

/** Entering an event ends the stay in any other room, except in the middle of a race. */
function enter(event: EventMessage): void {
  follow(event);
  if (!room.value?.event && !boundToRace.value) forgetRoom();
}

connection.on("welcome", ({ event }) => follow(event));
connection.on("event", (event) => {
  // An organiser is answered about an event that they are not in, too.
  if (event.id === undefined || event.event === attended.value?.event) follow(event);
});
connection.on("event_place", ({ event, you }) => attended.value?.event === event && attended.patch({ you }));
connection.on("event_kicked", () => follow(undefined));

/** Gives the new event's code. Its organiser watches it, unless they are playing in another. */
export async function createEvent(plan: Requests["event_create"]["fields"]): Promise<string> {
  const created = await connection.requestNow("event_create", plan);
  const other = attended.value;
  if (!other || other.phase === "finished" || !entryOf(other)) enter(created);
  return created.event;
}

export async function joinEvent(event: string, spectate: boolean): Promise<void> {
  enter(await connection.request("event_join", { event, spectate }));
}

export async function leaveEvent(): Promise<void> {
  await connection.request("event_leave", {});
  follow(undefined);
}
