import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import type { Result } from "../../net/protocol";
import { ResultCard } from "../../shared/game/ResultCard";
import { smallScreen } from "../../shared/game/useFit";
import { linkTo, navigate } from "../../shared/page/router";
import { boardAddress } from "../../shared/setup/links";
import { CopyField } from "../../shared/ui/CopyField";
import { Button } from "../../shared/ui/controls";
import { Dialog } from "../../shared/ui/Dialog";
import { useModule } from "../../shared/ui/useModule";
import { chosenFigures } from "./chosenFigures";

const game = strings("game");
const replay = strings("replay");
const t = strings("solo");

interface Props {
  id: string;
  result: Result;
  note?: string;
  onRestart(): void;
}

export function SoloResult({ id, result, note, onRestart }: Props) {
  const [sharing, setSharing] = useState(false);
  const small = useStore(smallScreen);
  const address = boardAddress(result);
  const stored = address && result.saved !== false;
  const [choosing, setChoosing] = useState(false);
  const hasChosen = useStore(chosenFigures).length > 0;
  const figures = useModule(() => import("./FurtherFigures"), choosing || hasChosen);
  return (
    <ResultCard
      result={result}
      note={note}
      further={
        figures && stored && <figures.FurtherFigures id={id} choosing={choosing} onChosen={() => setChoosing(false)} />
      }
    >
      <Button primary onClick={onRestart}>
        {game("newGame")}
      </Button>
      {stored && (
        <>
          {/* A phone has room for one way to the replay. */}
          {!small && (
            <a class="button" href={`#/game/${id}`}>
              {replay("replay")}
            </a>
          )}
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
      {stored && <Button icon="chart" label={t("figures")} onClick={() => setChoosing(true)} />}
      {address && sharing && (
        <Dialog title={t("share")} onClose={() => setSharing(false)}>
          <p>{t("shareHelp")}</p>
          <CopyField label={t("link")} text={linkTo(address)} />
          {stored && (
            <>
              <p>{t("ghostHelp")}</p>
              <CopyField label={t("ghostLink")} text={linkTo(`/ghost/${id}`)} />
            </>
          )}
        </Dialog>
      )}
    </ResultCard>
  );
}
