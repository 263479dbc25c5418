import { stringsOf } from "../../i18n/i18n";
import type english from "../../i18n/rooms/en.json";

/** The words of a room that the first load does without. */
export const roomText = stringsOf<typeof english>("rooms")("room");
export const togetherText = stringsOf<typeof english>("rooms")("together");
