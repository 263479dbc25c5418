const DAY_MS = 86400000;

/** The UTC day that lies `count` days after one such as `2026-12-25`. */
export const addDays = (day: string, count: number): string =>
  new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);

/** The day that an address names, if it is a real one that has ended, and otherwise today. */
export function chosenDay(text: string | null, today: string): string {
  const real = text && /^2\d{3}-\d\d-\d\d$/.test(text) && Date.parse(text) && addDays(text, 0) === text;
  return real && text < today ? text : today;
}

/** As hours, minutes and seconds, rounded up so that zero means it is time. */
export function formatWait(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}
