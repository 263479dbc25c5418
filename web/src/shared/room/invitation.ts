export const raceAddress = (code: string): string => `/race/${encodeURIComponent(code)}`;

/** The code in what was typed or pasted: a code in any case and spacing, or a whole invite link. */
export function readRaceCode(text: string): string {
  // NFKC reads the full-width letters of a Chinese keyboard.
  const plain = text.normalize("NFKC");
  return (plain.match(/#\/race\/(\w+)/)?.[1] ?? plain).replace(/[\s-]/g, "").toUpperCase();
}
