import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import type { Player } from "../../net/protocol";
import { connection } from "../../net/session";
import { notifyError } from "../../shared/page/notices";
import { Confirm } from "../../shared/ui/Confirm";
import { Button } from "../../shared/ui/controls";
import { RacerName } from "./RacerName";

const t = strings("race");

/** The host's way to remove someone. A person cannot come back, so that is asked first. */
export function RemoveButton({ who, computer }: { who: Player; computer?: boolean }) {
  const [asking, setAsking] = useState(false);
  const remove = () => connection.request("race_kick", { player: who.id }).catch(notifyError);
  return (
    <>
      <Button
        quiet
        icon="close"
        label={t("removeNamed", { name: who.name })}
        onClick={() => (computer ? remove() : setAsking(true))}
      />
      {asking && (
        <Confirm title={t("removeTitle")} action={t("remove")} onConfirm={remove} onClose={() => setAsking(false)}>
          <RacerName racer={who} />
          <p>{t("removeWarning")}</p>
        </Confirm>
      )}
    </>
  );
}
