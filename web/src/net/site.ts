import { remembered } from "../lib/storage";
import { Store } from "../lib/store";
import type { Site } from "./protocol";

const text = (value: unknown) => (typeof value === "string" ? value : undefined);

/** What the host has set, as of the last welcome. */
export const site = remembered("site", (stored): Site => {
  const { name, notice, invite } = (stored ?? {}) as Record<string, unknown>;
  return { name: text(name), notice: text(notice), invite: text(invite) };
});

/** An invite code that came in a link, or was typed, and that the server has yet to judge. */
export const offeredInvite = new Store<string | undefined>(undefined);

const INVITE = /([?&])invite=([^&#]*)(&?)/;

/** The code in an invite link, before or after its `#`. */
export function inviteIn(link: string): string | undefined {
  const code = link.match(INVITE)?.[2];
  return code && (new URLSearchParams(`code=${code}`).get("code") ?? undefined);
}

/** Takes the code out of the address bar, where a projector or a screenshot would show it. */
function takeInvite(): void {
  const code = inviteIn(location.href);
  if (!code) return;
  const without = location.href.replace(INVITE, (_, before, _code, after) => (after ? before : ""));
  history.replaceState(null, "", without);
  offeredInvite.set(code);
}

takeInvite();
addEventListener("hashchange", takeInvite);
