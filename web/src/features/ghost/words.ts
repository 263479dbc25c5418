import type english from "../../i18n/ghost/en.json";
import { stringsOf } from "../../i18n/i18n";

export const t = stringsOf<typeof english>("ghost")("ghost");
