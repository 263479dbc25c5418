import type english from "../../i18n/events/en.json";
import { stringsOf } from "../../i18n/i18n";
import type { EventFacts } from "../../net/protocol";
import { durationText } from "../room/duration";
import { boardName, joined } from "./labels";

export const eventText = stringsOf<typeof english>("events")("event");

/** Such as "Series · 4 rounds · Expert". */
export const eventSummary = ({ format, rounds, duration_ms, settings }: EventFacts): string =>
  joined(
    eventText(format),
    duration_ms === undefined ? eventText("roundCount", { count: rounds }) : durationText(duration_ms),
    boardName({ ...settings, no_guess: false }),
  );
