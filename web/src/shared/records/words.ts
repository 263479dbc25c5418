import { stringsOf } from "../../i18n/i18n";
import type english from "../../i18n/speed/en.json";

export const speedStrings = stringsOf<typeof english>("speed");
