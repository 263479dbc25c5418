import { strings } from "../../i18n/i18n";

const t = strings("race");

export const durationText = (ms: number): string =>
  ms >= 60000 && ms % 60000 === 0 ? t("minutes", { count: ms / 60000 }) : t("seconds", { count: ms / 1000 });
