import { AccountView } from "../account/AccountView";
import { AnalysisView } from "../analysis/AnalysisView";
import type { Route } from "../app/router";
import { DailyView } from "../daily/DailyView";
import { FileView } from "../files/FileView";
import { OpenView } from "../files/OpenView";
import { GameView } from "../replay/GameView";
import { RoundView } from "../replay/RoundView";
import { t as replay } from "../replay/strings";
import { PlayerView } from "./PlayerView";
import { RecordsView } from "./RecordsView";
import { t } from "./strings";

const under = "/records";

export const recordRoutes: Route[] = [
  { path: "/daily", view: DailyView, title: () => t("dailyShort"), icon: "calendar" },
  { path: "/records", view: RecordsView, title: () => t("records"), icon: "trophy" },
  { path: "/player/:id", view: PlayerView, title: () => t("player"), under },
  { path: "/account", view: AccountView, title: () => t("account"), under },
  { path: "/game/:id", view: GameView, title: () => replay("replay"), under },
  { path: "/round/:id", view: RoundView, title: () => replay("raceReplay"), under },
  { path: "/analysis", view: AnalysisView, title: () => t("analysis"), under },
  { path: "/open", view: OpenView, title: () => t("openFile"), under },
  { path: "/open/:key", view: FileView, title: () => t("openFile"), under },
];
