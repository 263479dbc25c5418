export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Whether a key press is free to be a shortcut: not a browser's, and not meant for a text field or a dialog. */
export function isShortcut(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return false;
  const fields = "dialog, textarea, input:not([type=checkbox], [type=radio], [type=range])";
  const typing = ["F2", "Escape"].includes(event.key) ? fields : `${fields}, select`;
  return !(event.target instanceof Element && event.target.closest(typing));
}

/** A key's name in lower case. A letter that is not Latin, as on a Russian layout, is named by its place instead. */
export function keyName({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  const foreign = /^[\p{L}\p{M}]$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  const byPlace = { BracketLeft: "[", BracketRight: "]" }[code] ?? code.match(/^Key(.)$/)?.[1];
  return ((foreign && byPlace) || key).toLowerCase();
}
