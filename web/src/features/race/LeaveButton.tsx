import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import { boundToRace } from "../../shared/room/room";
import { Confirm } from "../../shared/ui/Confirm";
import { Button } from "../../shared/ui/controls";
import { useAction } from "./hooks";

const t = strings("race");

interface Props {
  title: string;
  warning: string;
  /** Leaving gives nothing up. */
  free?: boolean;
  leave(): Promise<void>;
}

/** Asks first where leaving gives up a round. */
export function LeaveButton({ title, warning, free, leave }: Props) {
  const bound = useStore(boundToRace) && !free;
  const [asking, setAsking] = useState(false);
  const act = useAction();
  return (
    <>
      <Button onClick={() => (bound ? setAsking(true) : act(leave))}>{t("leave")}</Button>
      {asking && (
        <Confirm title={title} action={t("leave")} onConfirm={() => act(leave)} onClose={() => setAsking(false)}>
          <p>{warning}</p>
        </Confirm>
      )}
    </>
  );
}
