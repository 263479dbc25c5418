import type { Finish, Phase, Race, Racer } from "../../net/protocol";

/** A racer once the round has finished. */
export type Finisher = Racer & Finish;

export const isUnderWay = (phase: Phase): boolean => phase === "countdown" || phase === "running";

/** Best first. Someone who joined after the finish is not among them. */
export const finishersOf = ({ players }: Race): Finisher[] =>
  players.filter((racer): racer is Finisher => "rank" in racer).sort((a, b) => a.rank - b.rank);
