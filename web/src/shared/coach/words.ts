import type english from "../../i18n/coach/en.json";
import { stringsOf } from "../../i18n/i18n";

export const coachStrings = stringsOf<typeof english>("coach")("coach");
