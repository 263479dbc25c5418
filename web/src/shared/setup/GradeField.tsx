import { strings } from "../../i18n/i18n";
import { GRADES, type Settings } from "../page/settings";
import { Select } from "../ui/controls";

const t = strings("settings");

/** How hard a board without guessing should be. */
export function GradeField(choice: { value: Settings["grade"]; onChange(grade: Settings["grade"]): void }) {
  return (
    <div>
      <Select label={t("grade")} options={GRADES.map((value) => ({ value, label: t(`grade_${value}`) }))} {...choice} />
      <small class="muted">{t("gradeHelp")}</small>
    </div>
  );
}
