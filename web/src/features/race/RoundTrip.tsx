import type { Racer } from "../../net/protocol";
import { roomText as t } from "./words";

/** How far a racer is from the server. */
export function RoundTrip({ racer: { rtt_ms, connected, computer } }: { racer: Racer }) {
  if (computer || !connected) return null;
  return (
    <span class="muted round-trip" title={t("roundTrip")}>
      <span class="sr-only">{t("roundTrip")} </span>
      {Math.max(1, rtt_ms)} ms
    </span>
  );
}
