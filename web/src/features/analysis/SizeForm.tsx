import { useState } from "preact/hooks";
import { strings } from "../../i18n/i18n";
import type { Size } from "../../net/protocol";
import { checkSize, type SizeText } from "../../shared/setup/customSize";
import { Field } from "../../shared/ui/controls";

const t = strings("analysis");

const FIELDS = ["width", "height", "mines"] as const;

/** A value counts on Enter or on leaving its field, so that typing 16 does not first cut the board to 1. */
export function SizeForm({ size, onChange }: { size: Size; onChange(size: Size): void }) {
  const [drafts, setDrafts] = useState<Partial<SizeText>>({});
  const text = { width: `${size.width}`, height: `${size.height}`, mines: `${size.mines}`, ...drafts };
  const limits = checkSize(text);
  function commit(): void {
    const { width, height, mines } = limits;
    if (!width.valid || !height.valid || !mines.valid) return;
    setDrafts({});
    onChange({ width: width.value, height: height.value, mines: mines.value });
  }
  return (
    <div class="size-fields">
      {FIELDS.map((name) => (
        <Field
          key={name}
          label={t(name)}
          inputMode="numeric"
          value={text[name]}
          error={limits[name].valid ? undefined : t("range", { most: limits[name].most })}
          onValue={(value) => setDrafts({ ...drafts, [name]: value })}
          onChange={commit}
        />
      ))}
    </div>
  );
}
