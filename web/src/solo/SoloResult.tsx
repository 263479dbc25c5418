import { useState } from "preact/hooks";
import { linkTo, navigate } from "../app/router";
import { ResultCard } from "../game/ResultCard";
import { t as game } from "../game/strings";
import type { Result } from "../net/protocol";
import { t as replay } from "../replay/strings";
import { CopyField } from "../ui/CopyField";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { boardAddress } from "./links";
import { t } from "./strings";

export function SoloResult({ id, result, onRestart }: { id: string; result: Result; onRestart(): void }) {
  const [sharing, setSharing] = useState(false);
  const address = boardAddress(result);
  return (
    <ResultCard result={result}>
      <Button primary onClick={onRestart}>
        {game("newGame")}
      </Button>
      {address && result.saved !== false && (
        <>
          <a class="button" href={`#/game/${id}`}>
            {replay("replay")}
          </a>
          <a class="button" href={`#/game/${id}?review`}>
            {replay("review")}
          </a>
        </>
      )}
      {address && (
        <>
          <Button icon="restart" label={t("retry")} onClick={() => navigate(address, { replace: true })} />
          <Button icon="share" label={t("share")} onClick={() => setSharing(true)} />
        </>
      )}
      {address && sharing && (
        <Dialog title={t("share")} onClose={() => setSharing(false)}>
          <p>{t("shareHelp")}</p>
          <CopyField label={t("link")} text={linkTo(address)} />
        </Dialog>
      )}
    </ResultCard>
  );
}
