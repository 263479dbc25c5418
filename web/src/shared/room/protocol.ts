/** The "Races" part of docs/protocol.md. */
import type { FirstClick, Level, NewGame, Player, Size } from "../../net/protocol";

export const PACES = ["easy", "medium", "hard"] as const;
export type Pace = (typeof PACES)[number];
export type Phase = "lobby" | "countdown" | "running" | "finished";

export interface Rules {
  on_mine: "penalty" | "eliminate";
  penalty_ms: number;
  countdown_ms: number;
  time_limit_ms: number;
  max_players: number;
  public: boolean;
  first_click: FirstClick;
  no_guess: boolean;
  flag_limit: boolean;
  cascade: boolean;
}

export interface RaceSettings extends Rules, Size {
  level: Level | "custom";
  seed_chosen: boolean;
}

export type NewRace = Partial<Rules> & Omit<NewGame, "layout">;

export interface Racer extends Player {
  connected: boolean;
  ready: boolean;
  score: number;
  status: "waiting" | "racing" | "finished" | "eliminated" | "left" | "timed_out";
  progress: number;
  computer?: Pace;
}

export type Trace = readonly (readonly [timeMs: number, progress: number])[];

/** A racer once the round has finished. */
export interface Standing extends Racer {
  rank: number;
  time_ms: number;
  game: string;
  solved_bbbv: number;
  mines_hit: number;
  trace: Trace;
  rating?: number;
  rating_change?: number;
}

export interface Race {
  race: string;
  phase: Phase;
  quick: boolean;
  host: string;
  settings: RaceSettings;
  players: (Racer | Standing)[];
  spectators: number;
  commitment?: string;
  starts_in_ms?: number;
  ends_in_ms?: number;
  code?: string;
  round?: string;
  saved?: boolean;
}

/** An item of `/api/races`. */
export interface PublicRace extends Pick<Race, "race" | "phase" | "settings" | "spectators"> {
  host: Player;
  players: number;
}

export const isUnderWay = (phase: Phase): boolean => phase === "countdown" || phase === "running";

/** Best first. Someone who joined after the finish has none. */
export const standingsOf = ({ players }: Race): Standing[] =>
  players.filter((racer): racer is Standing => "rank" in racer).sort((a, b) => a.rank - b.rank);

declare module "../../net/protocol" {
  interface Welcome {
    race?: Race;
  }
  interface Update {
    frozen_ms?: number;
  }
  interface Messages {
    race: Race;
    kicked: { race: string };
  }
  interface Requests {
    race_create: [NewRace, "race"];
    race_join: [{ race: string; spectate?: boolean }, "race"];
    race_quick: [{ level: Level }, "race"];
    race_ready: [{ ready: boolean }, "race"];
    race_leave: [object, "race"];
    race_settings: [NewRace, "race"];
    race_add_bot: [{ pace: Pace }, "race"];
    race_kick: [{ player: string }, "race"];
    race_start: [object, "race"];
    race_rematch: [object, "race"];
  }
}
