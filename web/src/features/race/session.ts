/** What a race does to the page as a whole: fetches its racers, and tells the ear what is happening. */
import { strings } from "../../i18n/i18n";
import { Store } from "../../lib/store";
import { connection } from "../../net/session";
import { play } from "../../shared/audio/sounds";
import { speak } from "../../shared/audio/speech";
import { announce, notify } from "../../shared/page/notices";
import { address, navigate } from "../../shared/page/router";
import { startChat } from "../../shared/room/chat";
import { attended } from "../../shared/room/event";
import { raceAddress, readRaceCode, roomAddress } from "../../shared/room/invitation";
import { boundToRace, type Room, room } from "../../shared/room/room";
import { outcomeOf } from "./describe";

const causes = strings("causes");
const t = strings("race");

/** The room, if its round has ended or been voided while the page showed something else. */
export const unseen = new Store<Room | undefined>(undefined);

/** Whether the page is showing that room or event, however its address was spelt. */
export const isShowing = (code: string) => readRaceCode(`#${address.value}`) === code;

function bringToRace(now: Room): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (!isShowing(now.event ?? now.race)) navigate(roomAddress(now));
}

function tell(text: string): void {
  announce(text);
  speak(text);
}

function reportPhase(now: Room): void {
  if (now.phase === "countdown") {
    play("hint");
    tell(t("startsIn", { count: Math.round((now.starts_in_ms ?? 0) / 1000) }));
  } else if (now.phase === "finished") tell(outcomeOf(now));
  else if (now.phase === "lobby") announce(t("backInLobby"));
  else if (!now.seat) announce(t("phase_running"));
}

function reportPlayers(now: Room, before: Room): void {
  const earlier = new Map(before.players.map((racer) => [racer.id, racer]));
  const news = now.players.flatMap(({ id, name, status, ready }) => {
    const was = earlier.get(id);
    earlier.delete(id);
    if (id === now.seat?.id) return [];
    if (!was) return t("news_joined", { name });
    if (ready && !was.ready) return t("news_ready", { name });
    const key = `news_${status}`;
    return status !== was.status && t.has(key) ? t(key, { name }) : [];
  });
  for (const { id, name } of earlier.values()) if (id !== before.seat?.id) news.push(t("news_left", { name }));
  if (now.hosting && !before.hosting) news.push(t("nowHost"));
  if (news.length > 0) announce(news.join(" "));
}

function noteEnding(now: Room | undefined, before: Room | undefined): void {
  const ended = now && !now.event && !isShowing(now.race) && (now.phase === "finished" || now.voided);
  const sameRoom = now?.race === before?.race;
  if (ended && (now.voided ? !before?.voided : sameRoom && before?.phase !== "finished")) unseen.set(now);
  else if (!ended || !sameRoom) unseen.set(undefined);
}

/** Tells a racer who comes back, as after a restart, that their event has dropped the round that they were in. */
function watchForCutOff(): void {
  let playedBefore: number | undefined;
  connection.link.watch((link) => {
    if (link === "offline" && room.value?.event && boundToRace.value) playedBefore = attended.value?.you?.played;
  });
  connection.on("welcome", ({ race, event }) => {
    if (!race && event?.you && event.you.played === playedBefore) notify(t("roundCutOff"));
    playedBefore = undefined;
  });
}

export function startRacing(): void {
  watchForCutOff();
  startChat();
  room.watch(noteEnding);
  address.watch(() => unseen.value && isShowing(unseen.value.race) && unseen.set(undefined));
  // Quick match may move a waiting player to another room, and the old address would lead them out of it.
  room.watch((now, before) => {
    if (now && before && !now.event && now.race !== before.race && isShowing(before.race)) {
      navigate(raceAddress(now.race), { replace: true });
    }
  });
  boundToRace.watch((bound) => bound && room.value && bringToRace(room.value));
  room.watch((now, before) => {
    // Each round of an event comes in a new room, and reaches its spectators on any view.
    const isNews = now?.event ? now.own || isShowing(now.event) : now?.race === before?.race;
    if (!now || !isNews) return;
    if (now.race === before?.race && now.phase === before.phase) reportPlayers(now, before);
    else reportPhase(now);
  });
  attended.watch((now, before) => {
    if (now?.phase === "finished" && before?.phase !== "finished") tell(t("eventOver", { ...now }));
  });
  connection.on("event_kicked", () => notify(t("removedFromEvent")));
  connection.on("update", ({ frozen_ms }) => {
    if (frozen_ms) tell(t("frozenFor", { count: Math.ceil(frozen_ms / 1000) }));
  });
  connection.on("kicked", ({ race }) => {
    notify(causes("removed_by_host"));
    if (isShowing(race)) navigate("/race", { replace: true });
  });
}
