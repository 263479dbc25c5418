import { strings } from "../../i18n/i18n";
import { MAX_SEED_LENGTH } from "../../net/protocol";
import { Field } from "../ui/controls";
import { checkSize, readSize, type SizeText } from "./customSize";

const t = strings("solo");

const FIELDS = ["width", "height", "mines"] as const;

interface SizeProps {
  text: SizeText;
  noGuess?: boolean;
  onChange(text: SizeText): void;
}

export function SizeFields({ text, noGuess, onChange }: SizeProps) {
  const limits = checkSize(text, noGuess);
  const { width, height, mines } = readSize(text);
  const firstInvalid = FIELDS.find((name) => !limits[name].valid);
  return (
    <>
      <div class="size-fields">
        {FIELDS.map((name) => {
          const { most, valid } = limits[name];
          return (
            <Field
              key={name}
              label={t(name)}
              inputMode="numeric"
              autofocus={name === "width"}
              value={text[name]}
              help={t("range", { most })}
              error={valid ? undefined : most > 0 ? t("outOfRange", { most }) : t("tooSmall")}
              onValue={(value) => onChange({ ...text, [name]: value })}
            />
          );
        })}
      </div>
      <p class="muted">
        {firstInvalid
          ? t(noGuess ? "limitsNoGuess" : "limits")
          : t("density", { percent: ((100 * mines) / (width * height)).toFixed(1) })}
      </p>
    </>
  );
}

export function SeedField({ seed, help, onChange }: { seed: string; help: string; onChange(seed: string): void }) {
  const seedTooLong = [...seed.trim()].length > MAX_SEED_LENGTH;
  return (
    <Field
      label={t("seed")}
      value={seed}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      help={help}
      error={seedTooLong ? t("seedTooLong", { most: MAX_SEED_LENGTH }) : undefined}
      onValue={onChange}
    />
  );
}
