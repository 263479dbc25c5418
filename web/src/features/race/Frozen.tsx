import { strings } from "../../i18n/i18n";
import { Icon } from "../../shared/ui/Icon";

const t = strings("race");

/** Marks a rival who has hit a mine. */
export function Frozen({ seconds }: { seconds: number }) {
  return (
    <span class="race-mark frozen-mark" role="img" aria-label={t("frozen", { count: seconds })}>
      <Icon name="snow" />
      {seconds}
    </span>
  );
}
