import type { ComponentChildren } from "preact";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { t } from "./strings";

interface Props {
  title: string;
  action: string;
  onConfirm(): void;
  onClose(): void;
  children: ComponentChildren;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, action, onConfirm, onClose, children }: Props) {
  function confirm() {
    onClose();
    onConfirm();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <div class="row end">
        <Button onClick={onClose}>{t("cancel")}</Button>
        <Button primary onClick={confirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
