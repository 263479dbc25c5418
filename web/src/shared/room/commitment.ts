// Browsers withhold crypto.subtle from a page on plain http, which is how a LAN is served.
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import type { Race } from "../../net/protocol";

/** The commitment that this browser saw at the countdown. What the server repeats at the finish proves nothing. */
export interface Pledge {
  race: string;
  commitment: string;
}

export const digestOf = (code: string): string => bytesToHex(sha256(code));

/** The pledge to keep after a `race` message. After a gap in the connection, a whole round may have been missed. */
export function nextPledge(held: Pledge | undefined, race: Race | undefined, afterGap: boolean): Pledge | undefined {
  if (!race?.commitment) return undefined;
  const sameRound = held?.race === race.race && (!afterGap || held.commitment === race.commitment);
  if (sameRound) return held;
  return race.phase === "countdown" ? { race: race.race, commitment: race.commitment } : undefined;
}

export function checkCode(code: string, pledge: Pledge | undefined): "kept" | "broken" | "unseen" {
  if (!pledge) return "unseen";
  return digestOf(code) === pledge.commitment ? "kept" : "broken";
}
