import type { ComponentChildren } from "preact";
import { strings } from "../../i18n/i18n";
import { Button } from "./controls";
import { Dialog } from "./Dialog";

const t = strings("ui");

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
