import { strings } from "../../i18n/i18n";
import { Store } from "../../lib/store";
import { RequestError } from "../../net/connection";

const t = strings("errors");

/** Each is a new object, so that the same words twice are told twice. */
export const announcement = new Store({ text: "" });
export const notice = new Store<{ text: string } | undefined>(undefined);

/** For screen readers only. */
export const announce = (text: string): void => announcement.set({ text });

/** Shown to everyone for a few seconds. */
export const notify = (text: string): void => notice.set({ text });

/** The server's own words are English, so they are used only where they say more than the code does. */
export function errorText(error: unknown): string {
  const key = error instanceof RequestError ? error.code : "";
  const message = error instanceof Error ? error.message : String(error);
  return t(t.has(key) ? key : "other", { message });
}

export const notifyError = (error: unknown): void => notify(errorText(error));
