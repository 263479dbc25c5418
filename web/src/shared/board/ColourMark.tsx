import { letterOf, paintOf } from "./owners";

/** A co-op player's letter on their colour, as their flags have it. */
export function ColourMark({ colour }: { colour: number }) {
  return (
    <span class="colour-mark" style={{ background: paintOf(colour) }}>
      {letterOf(colour)}
    </span>
  );
}
