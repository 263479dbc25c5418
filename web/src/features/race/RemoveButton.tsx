import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import type { Player } from "../../net/protocol";
import { connection } from "../../net/session";
import { notifyError } from "../../shared/page/notices";
import { eventText } from "../../shared/records/events";
import { Confirm } from "../../shared/ui/Confirm";
import { Button, Toggle } from "../../shared/ui/controls";
import { RacerName } from "./RacerName";
import { togetherText } from "./words";

const t = strings("race");

interface Props {
  who: Player;
  computer?: boolean;
  /** The event to remove them from, in place of the room. */
  event?: string;
  /** Offers to clear their flags from a co-op game. */
  withFlags?: boolean;
}

/** The host's or the organiser's way to remove someone. A person cannot come back, so that is asked first. */
export function RemoveButton({ who, computer, event, withFlags }: Props) {
  const [asking, setAsking] = useState(false);
  const [takeFlags, setTakeFlags] = useState(true);
  const player = who.id;
  const remove = () =>
    (event
      ? connection.request("event_kick", { event, player })
      : connection.request("race_kick", { player, keep_flags: !takeFlags })
    ).catch(notifyError);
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
          {withFlags && <Toggle label={togetherText("takeFlags")} value={takeFlags} onChange={setTakeFlags} />}
        </Confirm>
      )}
    </>
  );
}
