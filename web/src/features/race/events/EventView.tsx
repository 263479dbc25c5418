import { useLayoutEffect } from "preact/hooks";
import { strings } from "../../../i18n/i18n";
import { useStore } from "../../../lib/store";
import type { EventMessage } from "../../../net/protocol";
import { connection, isModerator, player } from "../../../net/session";
import type { LiveGame } from "../../../shared/game/liveGame";
import { errorText, notifyError } from "../../../shared/page/notices";
import { eventSummary, eventText as t } from "../../../shared/records/events";
import { formatMoment, joined } from "../../../shared/records/labels";
import { Choices } from "../../../shared/records/query";
import { BackToRace } from "../../../shared/room/BackToRace";
import { attended, entryOf, leaveEvent, type Tournament } from "../../../shared/room/event";
import { eventAddress, readRaceCode } from "../../../shared/room/invitation";
import { isUnderWay } from "../../../shared/room/racers";
import { boundToRace, type Room, room } from "../../../shared/room/room";
import type { ViewProps } from "../../../shared/view";
import { Chat } from "../Chat";
import { Invite } from "../Invite";
import { LeaveButton } from "../LeaveButton";
import { LAST_SECONDS, RoomFrame } from "../RoomFrame";
import { SetAsideOffer } from "../SetAsideOffer";
import { Track } from "../Track";
import { usePolled } from "../usePolled";
import { EventRules, Keepsakes, LastRound, Outcome, StandingsCard } from "./cards";
import { Moderating, Organising } from "./Organising";
import { isOrganiser, progressOf, useStage } from "./stage";
import { PauseButton, TakingPart } from "./TakingPart";
import "./events.css";

const race = strings("race");
const ui = strings("ui");

const hasFinished = ({ phase }: EventMessage) => phase === "finished";

/** A player who watches a round, having come late or paused, is told why above it. */
const sitsOut = (event: Tournament, round: Room | undefined): boolean =>
  round !== undefined && isUnderWay(round.phase) && !round.seat && entryOf(event) !== undefined;

interface Props {
  game: LiveGame;
  event: Tournament;
  /** Whether the player plays in it or watches it, which brings its rounds and its chat. */
  member: boolean;
  /** The round that they are in, or were in last. */
  round: Room | undefined;
  /** Whether they are in some other room, which then has their chat. */
  elsewhere: boolean;
  page: EventMessage;
  choices: Choices;
}

function Overview({ game, event, member, round, elsewhere, page, choices }: Props) {
  const organising = isOrganiser(event, useStore(player));
  const moderating = useStore(isModerator) && !organising;
  const finished = hasFinished(event);
  return (
    <>
      {(!member || elsewhere) && <BackToRace />}
      {!(member && entryOf(event)) && <SetAsideOffer game={game} />}
      <div class="race-lobby">
        <div class="stack">
          {finished && <Outcome event={event} first={choices.page === 1} />}
          {!finished && !sitsOut(event, round) && <TakingPart event={event} member={member} />}
          <StandingsCard event={event} page={page} choices={choices} />
          {round?.phase === "finished" && <LastRound room={round} />}
        </div>
        <div class="stack">
          {!finished && <Invite code={event.event} address={eventAddress(event.event)} />}
          {organising && !finished && <Organising event={event} />}
          {moderating && !finished && <Moderating event={event.event} />}
          {event.rounds_played > 0 && <Keepsakes event={event} />}
          <EventRules event={event} />
        </div>
      </div>
    </>
  );
}

function Inside(props: Props) {
  const { game, event, member, round, elsewhere } = props;
  const bound = useStore(boundToRace);
  const stage = useStage(event);
  const racing = round && isUnderWay(round.phase) ? round : undefined;
  const organising = isOrganiser(event, useStore(player));
  const mute = (player: string) =>
    connection.request("event_mute", { event: event.event, player, muted: true }).catch(notifyError);
  const chatting = member && event.chat && !elsewhere;
  const held = event.starts_at !== undefined && formatMoment(event.starts_at);
  return (
    <RoomFrame
      room={racing}
      clockFrom={event.format === "arena" ? LAST_SECONDS : undefined}
      title={racing ? joined(stage, event.name) : event.name}
      summary={joined(eventSummary(event), !racing && held)}
      buttons={
        member && (
          <>
            {racing?.seat && <PauseButton event={event} brief />}
            <LeaveButton title={t("leaveTitle")} warning={t("leaveWarning")} leave={leaveEvent} />
          </>
        )
      }
      chat={
        chatting && (
          <Chat muted={event.muted} aside={racing !== undefined && !bound} onMute={organising ? mute : undefined} />
        )
      }
    >
      {sitsOut(event, round) && <TakingPart event={event} member={member} />}
      {racing && <Track key={racing.race} game={game} room={racing} news={progressOf(event)} />}
      {!(racing && bound) && <Overview {...props} />}
    </RoomFrame>
  );
}

function Visit({ code, game, query }: Pick<ViewProps, "game" | "query"> & { code: string }) {
  const choices = new Choices(eventAddress(code), query);
  const [current, anyRoom] = [useStore(attended), useStore(room)];
  const heard = current?.event === code ? current : undefined;
  const member = heard !== undefined && !hasFinished(heard);
  const path = `events/${encodeURIComponent(code)}?page=${choices.page}`;
  const { value: fetched, error } = usePolled(member && choices.page === 1 ? undefined : path, hasFinished);
  // Its results have been seen, so no banner need tell of them.
  useLayoutEffect(
    () => () => void (attended.value?.event === code && hasFinished(attended.value) && attended.set(undefined)),
    [],
  );

  const event = heard ?? fetched;
  const round = heard && anyRoom?.event === code ? anyRoom : undefined;
  const elsewhere = anyRoom !== undefined && !anyRoom.event;
  if (event) return <Inside {...{ game, event, member, round, elsewhere, choices }} page={fetched ?? event} />;
  return (
    <div class="page">
      <h1>{race("event")}</h1>
      <p role="status">{error ? (error.code === "not_found" ? t("missing") : errorText(error)) : ui("loading")}</p>
      <p>
        <a href="#/race">{race("otherRaces")}</a>
      </p>
    </div>
  );
}

/** An event's link: the way in, its rounds for those who are in it, and its results for good. */
export function EventView({ game, params, query }: ViewProps) {
  const code = readRaceCode(params.code ?? "");
  return <Visit key={code} code={code} game={game} query={query} />;
}
