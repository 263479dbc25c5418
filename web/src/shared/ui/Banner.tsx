import { strings } from "../../i18n/i18n";
import { Button } from "./controls";

const t = strings("shell");

interface Props {
  text: string;
  /** Where the news leads, and the words on that link. */
  to: string;
  action: string;
  onClose(): void;
}

/** News that stays until it is followed or dismissed. */
export function Banner({ text, to, action, onClose }: Props) {
  return (
    <div class="notice banner">
      <p>{text}</p>
      <a class="button primary" href={`#${to}`} onClick={onClose}>
        {action}
      </a>
      <Button quiet icon="close" label={t("dismiss")} onClick={onClose} />
    </div>
  );
}
