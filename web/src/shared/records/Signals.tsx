import { stringsOf } from "../../i18n/i18n";
import type english from "../../i18n/signals/en.json";

const t = stringsOf<typeof english>("signals")("signals");

/** What the judge held a game for, in words. */
export function Signals({ signals }: { signals: readonly { name: string; value: number; limit: number }[] }) {
  return (
    <ul>
      {signals.map(({ name, value, limit }) => (
        <li key={name}>{t.has(name) ? t(name, { value, limit }) : name}</li>
      ))}
    </ul>
  );
}
