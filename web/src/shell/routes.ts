import type { ComponentType } from "preact";
import { SoloView } from "../features/solo/SoloView";
import { strings } from "../i18n/i18n";
import type { IconName } from "../shared/ui/Icon";
import type { ViewProps } from "../shared/view";
import { lazy } from "./lazy";

const [solo, race, records] = [strings("solo"), strings("race"), strings("records")];
const [replay, manual] = [strings("replay"), strings("manual")];

export interface Route {
  /** Such as `/race/:code`. */
  path: string;
  view: ComponentType<ViewProps>;
  title(): string;
  /** A route with an icon is in the navigation, and is marked there for every address under its path. */
  icon?: IconName;
  /** The path of the navigation link to mark, for a route that lies elsewhere. */
  under?: string;
}

const under = "/records";
const learn = () => strings("shell")("learn");

/** In the order of the navigation. Only the first board comes with the page. */
export const ROUTES: readonly Route[] = [
  { path: "/", view: SoloView, title: () => solo("play"), icon: "board" },
  {
    path: "/race",
    view: lazy(() => import("../features/race/HubView"), "HubView"),
    title: () => race("race"),
    icon: "race",
  },
  { path: "/race/:code", view: lazy(() => import("../features/race/RoomView"), "RoomView"), title: () => race("race") },
  {
    path: "/event/:code",
    view: lazy(() => import("../features/race/events/EventView"), "EventView"),
    title: () => race("event"),
    under: "/race",
  },
  {
    path: "/event/:code/screen",
    view: lazy(() => import("../features/race/events/ScreenView"), "ScreenView"),
    title: () => race("event"),
  },
  {
    path: "/daily",
    view: lazy(() => import("../features/daily/DailyView"), "DailyView"),
    title: () => records("dailyShort"),
    icon: "calendar",
  },
  {
    path: "/records",
    view: lazy(() => import("../features/records/RecordsView"), "RecordsView"),
    title: () => records("records"),
    icon: "trophy",
  },
  {
    path: "/player/:id",
    view: lazy(() => import("../features/records/PlayerView"), "PlayerView"),
    title: () => records("player"),
    under,
  },
  {
    path: "/account",
    view: lazy(() => import("../features/account/AccountView"), "AccountView"),
    title: () => records("account"),
    under,
  },
  {
    path: "/moderate",
    view: lazy(() => import("../features/moderation/ModerationView"), "ModerationView"),
    title: () => strings("site")("moderation"),
    under,
  },
  {
    path: "/game/:id",
    view: lazy(() => import("../features/replay/GameView"), "GameView"),
    title: () => replay("replay"),
    under,
  },
  {
    path: "/ghost/:id",
    view: lazy(() => import("../features/ghost/GhostView"), "GhostView"),
    title: () => replay("ghost"),
    under: "/",
  },
  {
    path: "/round/:id",
    view: lazy(() => import("../features/replay/RoundView"), "RoundView"),
    title: () => replay("raceReplay"),
    under,
  },
  {
    path: "/analysis",
    view: lazy(() => import("../features/analysis/AnalysisView"), "AnalysisView"),
    title: () => records("analysis"),
    under,
  },
  {
    path: "/open",
    view: lazy(() => import("../features/files/OpenView"), "OpenView"),
    title: () => records("openFile"),
    under,
  },
  {
    path: "/open/:key",
    view: lazy(() => import("../features/files/FileView"), "FileView"),
    title: () => records("openFile"),
    under,
  },
  {
    path: "/learn",
    view: lazy(() => import("../features/learn/LearnView"), "LearnView"),
    title: learn,
    icon: "help",
  },
  { path: "/learn/lesson/:name", view: lazy(() => import("../features/learn/LessonView"), "LessonView"), title: learn },
  { path: "/learn/patterns", view: lazy(() => import("../features/learn/PatternsView"), "PatternsView"), title: learn },
  { path: "/learn/puzzles", view: lazy(() => import("../features/learn/PuzzleView"), "PuzzleView"), title: learn },
  { path: "/learn/run", view: lazy(() => import("../features/learn/RunView"), "RunView"), title: learn },
  {
    path: "/help",
    view: lazy(() => import("../features/manual/ManualView"), "ManualView"),
    title: () => manual("help"),
    under: "/learn",
  },
];

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function resolve(to: string): (Omit<ViewProps, "game"> & { route: Route }) | undefined {
  const [path = "", ...search] = to.split("?");
  const parts = path.split("/").filter(Boolean);
  for (const route of ROUTES) {
    const pattern = route.path.split("/").filter(Boolean);
    if (pattern.length !== parts.length || pattern.some((part, i) => part[0] !== ":" && part !== parts[i])) continue;
    const named = pattern.flatMap((part, i) => (part[0] === ":" ? [[part.slice(1), decode(parts[i] ?? "")]] : []));
    return { route, params: Object.fromEntries(named), query: new URLSearchParams(search.join("?")) };
  }
  return undefined;
}
