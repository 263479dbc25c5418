import type { LiveGame } from "./game/liveGame";

/** What the shell hands to the view of an address. */
export interface ViewProps {
  game: LiveGame;
  /** The parts of the address that the route's `:name` parts matched. */
  params: Record<string, string | undefined>;
  query: URLSearchParams;
}
