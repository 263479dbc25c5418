import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../../../net/protocol";
import { connection } from "../../../net/session";

/** The server passes pointers on no more often than this. */
const SEND_EVERY_MS = 100;

/** Where the others last pointed, by their ids. */
export function useOthersPointers(): ReadonlyMap<string, Point> {
  const [pointers, setPointers] = useState<ReadonlyMap<string, Point>>(new Map());
  useLayoutEffect(
    () =>
      connection.on("pointers", ({ at }) =>
        setPointers((old) => new Map([...old, ...at.map(([player, x, y]) => [player, { x, y }] as const)])),
      ),
    [],
  );
  return pointers;
}

/** Gives the function that shows the others where the player points. A lost one is not missed. */
export function useOwnPointer(game: string): (at: Point) => void {
  const sending = useRef<{ resting: boolean; next?: Point }>({ resting: false });
  return function point(at: Point): void {
    if (sending.current.resting) {
      sending.current.next = at;
      return;
    }
    sending.current = { resting: true };
    connection.requestNow("point", { ...at, game }).catch(() => {});
    setTimeout(() => {
      const { next } = sending.current;
      sending.current = { resting: false };
      if (next) point(next);
    }, SEND_EVERY_MS);
  };
}
