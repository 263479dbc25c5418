import { strings } from "../../i18n/i18n";
import { Button } from "../../shared/ui/controls";

const t = strings("daily");

/** Stands in for the solo game, where one slip on F2 or the face would cost the day's only attempt. */
export function BackToDaily({ onGiveUp }: { onGiveUp: () => void }) {
  return (
    <div class="card row">
      <p>{t("unfinished")}</p>
      <a class="button primary" href="#/daily">
        {t("back")}
      </a>
      <Button onClick={onGiveUp}>{t("giveUp")}</Button>
    </div>
  );
}
