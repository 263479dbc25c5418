/** Tells the ear what happened on the board: sounds, screen-reader announcements and speech. */

import { strings } from "../../i18n/i18n";
import { formatSeconds } from "../../lib/format";
import type { Connection } from "../../net/connection";
import type { Result, Update } from "../../net/protocol";
import { play, prepareSounds } from "../audio/sounds";
import { speak } from "../audio/speech";
import { announce, notify } from "../page/notices";
import { isForAnother } from "./liveGame";
import { againstOwnBest } from "./standing";

const t = strings("game");

/** From this many cells, a move sounds like an opening. */
const OPENING_CELLS = 7;

export const verdict = ({ status, time_ms }: Result): string =>
  t(status === "won" ? "wonIn" : "lostAfter", { seconds: formatSeconds(time_ms, 2) });

let hushed = false;

/** Moves that the page makes on the player's behalf go untold until `work` is done. */
export async function quietly(work: Promise<unknown>): Promise<void> {
  hushed = true;
  await work.finally(() => {
    hushed = false;
  });
}

function report({ changes, result, by }: Update): void {
  if (hushed) return;
  const symbols = changes.map(([, , run]) => run).join("");
  // A crowd's clicks would drown the player's own.
  const opened = by ? 0 : symbols.replace(/\D/g, "").length;
  if (symbols.includes("X")) play("explosion");
  else if (result?.status === "won") play("win");
  else if (opened > 0) play(opened >= OPENING_CELLS ? "opening" : "click");

  if (result) {
    const news = [verdict(result), result.standing?.personal_best && againstOwnBest(result)].filter(Boolean).join(" ");
    announce(news);
    speak(news);
    if (result.saved === false) notify(t("notSaved"));
  } else if (opened > 1) {
    announce(t("opened", { count: opened }));
  }
}

export function startFeedback(connection: Connection): void {
  requestAnimationFrame(() => setTimeout(prepareSounds));
  let shown: string | undefined;
  const reportOwn = (update: Update) => isForAnother(update, shown) || report(update);
  connection.on("update", reportOwn);
  connection.on("hint", reportOwn);
  connection.on("game", ({ game, result, width, height, mines }) => {
    const isNew = game !== shown && !result;
    shown = game;
    if (!isNew) return;
    play("start");
    announce(t("started", { width, height, mines }));
  });
  connection.on("welcome", ({ game }) => {
    shown = game?.game;
  });
}
