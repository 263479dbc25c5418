import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { MAX_NAME_LENGTH, MAX_REASON_LENGTH, type Player } from "../../net/protocol";
import { Button, Field, Select } from "../../shared/ui/controls";
import { Dialog } from "../../shared/ui/Dialog";
import { PlayerName } from "../../shared/ui/PlayerName";
import { useAttempt } from "../../shared/ui/useAttempt";
import { noteDone, t } from "./desk";

const ui = strings("ui");

export const SANCTIONS = ["rename", "mute", "ban"] as const;
export type Sanction = (typeof SANCTIONS)[number];

const MUTE_MINUTES = { hour: 60, day: 1440, week: 10080, year: 525600 };
const SPANS = Object.keys(MUTE_MINUTES) as (keyof typeof MUTE_MINUTES)[];

export function SanctionDialog({ kind, player, onClose }: { kind: Sanction; player: Player; onClose(): void }) {
  const [name, setName] = useState("");
  const [minutes, setMinutes] = useState(MUTE_MINUTES.day);
  const [reason, setReason] = useState("");
  const { busy, message, run, send } = useAttempt();

  function impose() {
    const fields = { player: player.id, reason: reason.trim() || undefined };
    if (kind === "rename") return send("mod_rename", { ...fields, name });
    if (kind === "mute") return send("mod_mute", { ...fields, minutes });
    return send("mod_ban", { ...fields, reason });
  }
  function submit(event: Event): void {
    event.preventDefault();
    run(async () => {
      const reply = await impose();
      onClose();
      noteDone(reply);
    });
  }
  return (
    <Dialog title={t(kind)} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p>
          <PlayerName player={player} />
        </p>
        <p>{t(`${kind}Help`)}</p>
        {kind === "rename" && (
          <Field label={t("newName")} value={name} onValue={setName} maxLength={MAX_NAME_LENGTH} required />
        )}
        {kind === "mute" && (
          <Select
            label={t("duration")}
            value={minutes}
            onChange={setMinutes}
            options={SPANS.map((span) => ({ value: MUTE_MINUTES[span], label: t(span) }))}
          />
        )}
        <Field
          label={t("reason")}
          help={t("reasonHelp")}
          value={reason}
          onValue={setReason}
          maxLength={MAX_REASON_LENGTH}
          required={kind === "ban"}
        />
        {message}
        <div class="row end">
          <Button onClick={onClose}>{ui("cancel")}</Button>
          <Button type="submit" primary aria-busy={busy}>
            {t(kind)}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
