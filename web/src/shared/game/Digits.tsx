/** The segments a to g of one digit, clockwise from the top, then the middle. */
const SEGMENTS = ["M4 2h8", "M14 4v7", "M14 15v7", "M4 24h8", "M2 15v7", "M2 4v7", "M4 13h8"];
/** Which segments each of 0 to 9 lights, as bits. */
const LIT = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
const MINUS = 0x40;
const PITCH = 20;

/** A seven-segment display of at least three places, which grows rather than clips. */
export function Digits({ value, label, role }: { value: number; label: string; role: "timer" | "img" }) {
  const places = [...String(value).padStart(3)];
  const segments = (lit: boolean) =>
    places.map((character, place) => {
      const bits = character === " " ? 0 : (LIT[Number(character)] ?? MINUS);
      const path = SEGMENTS.filter((_, segment) => Boolean((bits >> segment) & 1) === lit).join("");
      return <path key={place} d={path} transform={`translate(${place * PITCH + 3}) skewX(-4)`} />;
    });
  return (
    // biome-ignore lint/a11y/useAriaPropsSupportedByRole: both roles take a label
    <span class="digits" role={role} aria-label={label} title={label}>
      <svg viewBox={`0 0 ${places.length * PITCH} 26`} width={places.length * PITCH} height="26" aria-hidden="true">
        <g opacity="0.09">{segments(false)}</g>
        {segments(true)}
      </svg>
    </span>
  );
}
