import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useLatest } from "../../lib/hooks";
import { Store } from "../../lib/store";
import type { RequestError } from "../../net/connection";
import type { Messages, Racer } from "../../net/protocol";
import { connection } from "../../net/session";
import { type Grid, gridFromRows, withChanges } from "../../shared/board/grid";
import type { Room } from "../../shared/room/room";
import { byProgress } from "./Lanes";

export type LiveBoard = Messages["board"] & { grid: Grid; heardAt: number };

export const MOST_BOARDS = 24;
/** Each new choice costs the server whole boards, and moves the tiles. */
const CHOOSE_EVERY_MS = 10000;

/** Whether the server shows this player the racers' boards while the round runs. */
export const maySeeBoards = ({ phase, own, seat, settings }: Room): boolean =>
  phase === "running" && (own?.status === "finished" || (!seat && settings.watch_delay_ms !== undefined));

/** The rivals to watch, in the room's order: all of them, or the leaders and the `kept` one. */
function useChoice({ players, own }: Room, most: number, kept: string | undefined): Racer[] {
  const rivals = players.filter((racer) => racer !== own && !racer.deleted);
  const choose = useLatest(() => {
    const ranked = byProgress(rivals).sort((a, b) => Number(b.id === kept) - Number(a.id === kept));
    return ranked.slice(0, most).map(({ id }) => id);
  });
  const [chosen, setChosen] = useState(choose.current);
  useLayoutEffect(() => {
    const timer = setInterval(() => setChosen(choose.current()), CHOOSE_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return rivals.filter(({ id }) => chosen.includes(id));
}

/** Asks for those boards, and again after a reconnection, which the server forgets them in, or a refusal that ends. */
function useWatch(players: string[]): RequestError | undefined {
  const [refusal, setRefusal] = useState<RequestError>();
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    const refused = (error: RequestError) => {
      if (!wanted) return;
      setRefusal(error);
      if (error.retryMs) timer = setTimeout(ask, error.retryMs);
    };
    function ask(): void {
      clearTimeout(timer);
      connection.request("race_watch", { players }).then(() => setRefusal(undefined), refused);
    }
    ask();
    const stop = connection.on("welcome", ask);
    return () => {
      wanted = false;
      clearTimeout(timer);
      stop();
    };
  }, [players.join()]);
  // A refusal means that the room has gone, and the boards with it.
  useLayoutEffect(() => () => void connection.requestNow("race_watch", { players: [] }).catch(() => {}), []);
  return refusal;
}

/** The boards of one round. Each has a store of its own, so that a move redraws one tile. */
export function useLiveBoards(room: Room, most: number, kept: string | undefined) {
  const racers = useChoice(room, most, kept);
  const stores = useMemo(() => new Map<string, Store<LiveBoard | undefined>>(), []);
  function boardOf(player: string) {
    const store = stores.get(player) ?? new Store<LiveBoard | undefined>(undefined);
    stores.set(player, store);
    return store;
  }
  useLayoutEffect(
    () =>
      connection.on("board", (board) => {
        const store = boardOf(board.player);
        const known = board.rows ? gridFromRows(board.rows) : store.value?.game === board.game && store.value.grid;
        if (known) store.set({ ...board, grid: withChanges(known, board.changes ?? []), heardAt: performance.now() });
      }),
    [],
  );
  return { racers, boardOf, refusal: useWatch(racers.map(({ id }) => id)) };
}
