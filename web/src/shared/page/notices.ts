import { strings } from "../../i18n/i18n";
import { Store } from "../../lib/store";
import { RequestError } from "../../net/connection";

const causes = strings("causes");
const t = strings("errors");

/** Each is a new object, so that the same words twice are told twice. */
export const announcement = new Store({ text: "" });
export const notice = new Store<{ text: string } | undefined>(undefined);

/** For screen readers only. */
export const announce = (text: string): void => announcement.set({ text });

/** Shown to everyone for a few seconds. */
export const notify = (text: string): void => notice.set({ text });

/** A refusal in the player's language: by its key, or failing that by its code. */
export function errorText(error: unknown): string {
  if (!(error instanceof RequestError)) return t("other", { message: error instanceof Error ? error.message : error });
  const { key = "", args, code } = error;
  return causes.has(key) ? causes(key, { ...args }) : t(t.has(code) ? code : "internal");
}

export const notifyError = (error: unknown): void => notify(errorText(error));
