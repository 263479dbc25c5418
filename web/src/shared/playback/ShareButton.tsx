import { useState } from "preact/hooks";
import { CopyField } from "../ui/CopyField";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";

/** Gives a link to copy. `label` names the link's field. */
export function ShareButton({ title, label, link }: { title: string; label: string; link: string }) {
  const [sharing, setSharing] = useState(false);
  return (
    <>
      <Button icon="share" label={title} onClick={() => setSharing(true)} />
      {sharing && (
        <Dialog title={title} onClose={() => setSharing(false)}>
          <CopyField label={label} text={link} />
        </Dialog>
      )}
    </>
  );
}
