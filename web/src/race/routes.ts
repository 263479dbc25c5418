import type { Route } from "../app/router";
import { HubView } from "./HubView";
import { RoomView } from "./RoomView";
import { t } from "./strings";
import "./lobby.css";
import "./track.css";
import "./results.css";

export const raceRoutes: Route[] = [
  { path: "/race", view: HubView, title: () => t("race"), icon: "race" },
  { path: "/race/:code", view: RoomView, title: () => t("race") },
];
