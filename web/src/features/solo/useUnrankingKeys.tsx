import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { notify } from "../../shared/page/notices";
import { settings, type UnrankingKeys } from "../../shared/page/settings";
import { Button } from "../../shared/ui/controls";
import { Dialog } from "../../shared/ui/Dialog";

const t = strings("solo");

/**
 * H, O, P and the middle button are easy to hit by mistake. While `rankable`, the first such press asks whether they
 * should act, and the answer becomes a setting. `guard` wraps their actions, and `question` is to be rendered.
 */
export function useUnrankingKeys(rankable: boolean) {
  const [asked, setAsked] = useState<{ action(): void }>();
  const close = () => setAsked(undefined);

  const guard = (action: () => void) => () => {
    const { unrankingKeys } = settings.value;
    if (!rankable || unrankingKeys === "allow") action();
    else if (unrankingKeys === "ask") setAsked({ action });
  };

  function answer(unrankingKeys: UnrankingKeys): void {
    settings.patch({ unrankingKeys });
    close();
    if (unrankingKeys === "allow") asked?.action();
    else notify(t("keysIgnored"));
  }

  const question = asked && (
    <Dialog title={t("keysTitle")} onClose={close}>
      <p>{t("keysText")}</p>
      <div class="row end">
        <Button onClick={() => answer("ignore")}>{t("keysIgnore")}</Button>
        <Button primary onClick={() => answer("allow")}>
          {t("keysAllow")}
        </Button>
      </div>
    </Dialog>
  );
  return { guard, question };
}
