export const raceAddress = (code: string): string => `/race/${encodeURIComponent(code)}`;
export const eventAddress = (code: string): string => `/event/${encodeURIComponent(code)}`;

/** An event's round is shown in the event's view. */
export const roomAddress = ({ race, event }: { race: string; event?: string }): string =>
  event ? eventAddress(event) : raceAddress(race);

/** The code of a race or an event in what was typed or pasted: a code in any case and spacing, or a whole link. */
export function readRaceCode(text: string): string {
  // NFKC reads the full-width letters of a Chinese keyboard.
  const plain = text.normalize("NFKC");
  return (plain.match(/.*\/(?:race|event)\/(\w+)/)?.[1] ?? plain).replace(/[\s-]/g, "").toUpperCase();
}
