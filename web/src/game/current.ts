import { connection } from "../net/session";
import { LiveGame } from "./liveGame";

export const game = new LiveGame(connection);
