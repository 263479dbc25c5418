import { strings } from "../../i18n/i18n";
import { Button } from "../ui/controls";
import type { Choices } from "./query";

const t = strings("records");

/** Stays while a page loads, so that its buttons keep the focus. */
export function Pager({ choices, more }: { choices: Pick<Choices, "page" | "turnTo">; more: boolean | undefined }) {
  const { page } = choices;
  function turn(event: MouseEvent, to: number): void {
    (event.currentTarget as Element).closest(".card")?.scrollIntoView({ block: "start" });
    choices.turnTo(to);
  }
  if (page === 1 && !more) return null;
  return (
    <div class="row pager">
      <Button icon="previous" label={t("previousPage")} disabled={page === 1} onClick={(e) => turn(e, page - 1)} />
      <span aria-live="polite">{t("page", { page })}</span>
      <Button icon="next" label={t("nextPage")} disabled={more === false} onClick={(e) => turn(e, page + 1)} />
    </div>
  );
}
