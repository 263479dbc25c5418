import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import type { Player } from "../../net/protocol";
import { connection } from "../../net/session";
import { notifyError } from "../../shared/page/notices";
import { eventText } from "../../shared/records/events";
import { Confirm } from "../../shared/ui/Confirm";
import { Button } from "../../shared/ui/controls";
import { RacerName } from "./RacerName";

const t = strings("race");

interface Props {
  who: Player;
  computer?: boolean;
  /** The event to remove them from, in place of the room. */
  event?: string;
}

/** The host's or the organiser's way to remove someone. A person cannot come back, so that is asked first. */
export function RemoveButton({ who, computer, event }: Props) {
  const [asking, setAsking] = useState(false);
  const player = who.id;
  const remove = () =>
    (event ? connection.request("event_kick", { event, player }) : connection.request("race_kick", { player })).catch(
      notifyError,
    );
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
          <p>{event ? eventText("removeWarning") : t("removeWarning")}</p>
        </Confirm>
      )}
    </>
  );
}
