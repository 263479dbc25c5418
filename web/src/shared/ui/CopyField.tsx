import { useRef, useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import { Button } from "./controls";

const t = strings("ui");

/** Text with a copy button that also works over plain http, where there is no `navigator.clipboard`. */
export function CopyField({ label, text }: { label: string; text: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  async function copy() {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      // If this fails too, the text stays selected for the player to copy.
      if (document.execCommand("copy")) setCopied(text);
    }
  }
  return (
    <div class="copy-field">
      <input
        ref={input}
        class="input"
        readOnly
        aria-label={label}
        value={text}
        onFocus={() => input.current?.select()}
      />
      <Button primary icon={copied === text ? "check" : "copy"} aria-live="polite" onClick={copy}>
        {t(copied === text ? "copied" : "copy")}
      </Button>
    </div>
  );
}
