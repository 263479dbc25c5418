import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "./Icon";

type ButtonProps = JSX.IntrinsicElements["button"] & {
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  primary?: boolean;
  quiet?: boolean;
};

export function Button({ icon, label, primary, quiet, children, ...attributes }: ButtonProps) {
  const classes = ["button", primary && "primary", quiet && "quiet", !children && "square"].filter(Boolean).join(" ");
  return (
    <button type="button" class={classes} aria-label={label} title={label} {...attributes}>
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

interface Control<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
  disabled?: boolean;
}

interface Choice<Value> extends Control<Value> {
  options: readonly { value: Value; label: string; icon?: IconName }[];
}

/** A row of buttons of which one is pressed. Pressing that one again is reported too. */
export function Segmented<Value>({ label, value, options, onChange, disabled }: Choice<Value>) {
  return (
    <fieldset class="segmented" aria-label={label} disabled={disabled}>
      {options.map((option) => (
        <button
          type="button"
          key={option.value}
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.icon && <Icon name={option.icon} />}
          {option.label}
        </button>
      ))}
    </fieldset>
  );
}

export function Select<Value>({ label, value, options, onChange, disabled, bare }: Choice<Value> & { bare?: boolean }) {
  const id = useId();
  return (
    <div class="setting">
      <label for={id} class={bare ? "sr-only" : undefined}>
        {label}
      </label>
      <select
        id={id}
        class="input"
        disabled={disabled}
        value={options.findIndex((option) => option.value === value)}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]?.value ?? value)}
      >
        {options.map((option, index) => (
          <option key={option.value} value={index}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Toggle({ label, help, value, onChange, disabled }: Control<boolean> & { help?: string }) {
  return (
    <label class="setting">
      <span>
        {label}
        {help && <small class="muted">{help}</small>}
      </span>
      <input type="checkbox" class="toggle" checked={value} disabled={disabled} onChange={() => onChange(!value)} />
    </label>
  );
}

export function Slider({
  label,
  shown,
  onChange,
  ...range
}: Control<number> & { min: number; max: number; step?: number; shown: string }) {
  return (
    <label class="setting slider">
      {label}
      <input
        type="range"
        aria-valuetext={shown}
        {...range}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <span class="muted" aria-hidden="true">
        {shown}
      </span>
    </label>
  );
}

type FieldProps = JSX.IntrinsicElements["input"] & {
  label: string;
  help?: string;
  error?: string;
  onValue?(text: string): void;
};

/** A labelled text input. An error takes the place of the help. */
export function Field({ label, help, error, onValue, ...attributes }: FieldProps) {
  const id = useId();
  return (
    <div class="text-field">
      <label for={id}>{label}</label>
      <input
        id={id}
        class="input"
        aria-describedby={`${id}-note`}
        aria-invalid={error !== undefined}
        onInput={(event) => onValue?.(event.currentTarget.value)}
        {...attributes}
      />
      <small id={`${id}-note`} class={error ? "error" : "muted"} aria-live="polite">
        {error ?? help}
      </small>
    </div>
  );
}

/** Figures in a row, each over its name. An item that is `false` is left out. */
export function Stats({
  items,
}: {
  items: readonly (false | { label: string; value: ComponentChildren; help?: string })[];
}) {
  return (
    <dl class="stats">
      {items.map(
        (item) =>
          item && (
            <div key={item.label} title={item.help}>
              <dt>{item.label}</dt>
              <dd>{item.value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
