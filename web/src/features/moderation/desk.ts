import { stringsOf } from "../../i18n/i18n";
import type english from "../../i18n/moderation/en.json";
import { Store, useStore } from "../../lib/store";
import { type Answer, useAnswer } from "../../net/api";
import type { ModeratedMessage, Requests } from "../../net/protocol";
import { connection } from "../../net/session";
import { notify, notifyError } from "../../shared/page/notices";

export const t = stringsOf<typeof english>("moderation")("moderation");

export const playerAddress = (id: string): string => `/moderate?player=${encodeURIComponent(id)}`;

/** Counts this page's actions, after each of which all that is on show is read again. */
export const actionsDone = new Store(0);

export function useDesk<Op extends keyof Requests>(
  op: Op,
  fields: Requests[Op]["fields"],
): Answer<Requests[Op]["reply"]> {
  return useAnswer(JSON.stringify([useStore(actionsDone), op, fields]), () => connection.request(op, fields));
}

export function noteDone({ action }: ModeratedMessage): void {
  actionsDone.set(actionsDone.value + 1);
  notify(t(action.undone_at ? "undone" : "done"));
  // The button goes with its list, and the focus with it.
  document.querySelector("main")?.focus({ preventScroll: true });
}

type Deed = "mod_approve" | "mod_reject" | "mod_close_report" | "mod_undo";

/** For an action that needs no form. It can be undone, so nothing asks first. */
export function act<Op extends Deed>(op: Op, fields: Requests[Op]["fields"]): void {
  connection.requestNow(op, fields).then(noteDone, notifyError);
}
