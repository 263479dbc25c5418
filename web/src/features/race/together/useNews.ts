import { useLayoutEffect, useState } from "preact/hooks";
import type { Point } from "../../../net/protocol";
import { connection } from "../../../net/session";
import { play } from "../../../shared/audio/sounds";
import { describePlace } from "../../../shared/board/describe";
import { announce } from "../../../shared/page/notices";
import { room } from "../../../shared/room/room";
import { togetherText as t } from "../words";

const SHOWN_MS = 5000;

/** Something that a player did at a cell, which the rest may want to see. */
export interface News extends Point {
  player: string;
  text: string;
}

export const nameOf = (player: string): string => room.value?.players.find(({ id }) => id === player)?.name ?? "";

/** The latest mine, hint or call to look, for a few seconds. */
export function useNews() {
  const [news, setNews] = useState<News>();
  function tell(latest: News): void {
    setNews(latest);
    announce(latest.text);
  }
  function look(player: string, at: Point): void {
    play("hint");
    tell({ ...at, player, text: t("looked", { name: nameOf(player), place: describePlace(at) }) });
  }

  useLayoutEffect(() => {
    const stops = [
      connection.on("look", ({ player, x, y }) => look(player, { x, y })),
      connection.on(
        "hint",
        ({ by, x, y }) => by && tell({ x, y, player: by, text: t("askedHint", { name: nameOf(by) }) }),
      ),
      connection.on("update", ({ by, changes }) => {
        const hit = changes.find(([, , run]) => run.includes("X"));
        if (!by || !hit) return;
        const [x, y, run] = hit;
        tell({ x: x + run.indexOf("X"), y, player: by, text: t("hitMine", { name: nameOf(by) }) });
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setNews(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [news]);
  return { news, look };
}
