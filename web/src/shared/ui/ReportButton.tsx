import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import { MAX_REASON_LENGTH, type Player } from "../../net/protocol";
import { isModerator, player as self } from "../../net/session";
import { notify } from "../page/notices";
import { Button, Field } from "./controls";
import { Dialog } from "./Dialog";
import { PlayerName } from "./PlayerName";
import { useAttempt } from "./useAttempt";

const site = strings("site");
const ui = strings("ui");

/** A player, or a finished game or a chat line of theirs. */
interface Subject {
  player: Player;
  game?: string;
  line?: string;
}

function ReportDialog({ player, game, line, onClose }: Subject & { onClose(): void }) {
  const [reason, setReason] = useState("");
  const { busy, message, run, send } = useAttempt();
  function submit(event: Event): void {
    event.preventDefault();
    run(async () => {
      await send("report", { player: player.id, game, line, reason });
      notify(ui("reported"));
      onClose();
    });
  }
  return (
    <Dialog title={ui("reportTitle")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p>
          <PlayerName player={player} /> {line && <q>{line}</q>}
        </p>
        <Field
          label={ui("reportReason")}
          help={ui("reportHelp")}
          value={reason}
          onValue={setReason}
          maxLength={MAX_REASON_LENGTH}
          required
          autofocus
        />
        {message}
        <div class="row end">
          {useStore(isModerator) && (
            <a class="button" href={`#/moderate?player=${encodeURIComponent(player.id)}`}>
              {site("moderation")}
            </a>
          )}
          <Button onClick={onClose}>{ui("cancel")}</Button>
          <Button type="submit" primary aria-busy={busy}>
            {ui("reportSend")}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

/** Tells the moderators. There is none for oneself. */
export function ReportButton(subject: Subject) {
  const [open, setOpen] = useState(false);
  const { id, name, deleted } = subject.player;
  if (useStore(self)?.id === id || deleted) return null;
  return (
    <>
      <Button quiet icon="report" label={ui("report", { name })} onClick={() => setOpen(true)} />
      {open && <ReportDialog {...subject} onClose={() => setOpen(false)} />}
    </>
  );
}
