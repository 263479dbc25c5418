import { useState } from "preact/hooks";
import { linkTo } from "../page/router";
import { CopyField } from "../ui/CopyField";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";

/** Gives the link to an address of the page, to copy. `label` names the link's field. */
export function ShareButton({ title, label, to }: { title: string; label: string; to: string }) {
  const [sharing, setSharing] = useState(false);
  return (
    <>
      <Button icon="share" label={title} onClick={() => setSharing(true)} />
      {sharing && (
        <Dialog title={title} onClose={() => setSharing(false)}>
          <CopyField label={label} text={linkTo(to)} />
        </Dialog>
      )}
    </>
  );
}
