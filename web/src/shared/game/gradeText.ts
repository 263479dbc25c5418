import { strings } from "../../i18n/i18n";
import type { Grade } from "../../net/protocol";

const t = strings("settings");

export const gradeText = (grade: Grade): string => t("gradeIs", { grade: t(`grade_${grade}`) });
