import { strings } from "../../i18n/i18n";
import { GRADES, type Settings } from "../page/settings";
import { Select } from "../ui/controls";

const t = strings("settings");

interface Props {
  value: Settings["grade"];
  onChange(grade: Settings["grade"]): void;
  /** A room's games are on no leaderboard, so there the choice costs nothing. */
  inRoom?: boolean;
}

/** How hard a board without guessing should be. */
export function GradeField({ inRoom, ...choice }: Props) {
  return (
    <div>
      <Select label={t("grade")} options={GRADES.map((value) => ({ value, label: t(`grade_${value}`) }))} {...choice} />
      <small class="muted">
        {t("gradeHelp")} {!inRoom && t("gradeRanked")}
      </small>
    </div>
  );
}
