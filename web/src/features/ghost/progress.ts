import type { GhostBody } from "../../net/protocol";

/** What a ghost and a game against it have in common. */
export type Run = Pick<GhostBody, "status" | "time_ms" | "progress">;

export const safeCells = ({ width, height, mines }: GhostBody): number => width * height - mines;

export const openedBy = ({ progress }: Run, timeMs = Infinity): number =>
  progress.filter(([time]) => time <= timeMs).at(-1)?.[1] ?? 0;

/** Who did better, from the player's side: by how far each got, and between two wins by time. */
export function outcome(own: Run, ghost: Run) {
  const lead = openedBy(own) - openedBy(ghost);
  if (lead !== 0) return lead > 0 ? "further" : "behind";
  if (own.status !== "won" || own.time_ms === ghost.time_ms) return "level";
  return own.time_ms < ghost.time_ms ? "faster" : "slower";
}
