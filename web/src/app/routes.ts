import { guideRoutes } from "../guide/GuideView";
import { raceRoutes } from "../race/routes";
import { recordRoutes } from "../records/routes";
import { soloRoutes } from "../solo/SoloView";
import type { Route } from "./router";

/** In the order of the navigation. */
export const ROUTES: readonly Route[] = [...soloRoutes, ...raceRoutes, ...recordRoutes, ...guideRoutes];
