import { remembered } from "../lib/storage";
import type { Site } from "./protocol";

const text = (value: unknown) => (typeof value === "string" ? value : undefined);

/** What the host has set, as of the last welcome. Until there is one, `invite` is the code to try. */
export const site = remembered("site", (stored): Site => {
  const { name, notice, invite } = (stored ?? {}) as Record<string, unknown>;
  return { name: text(name), notice: text(notice), invite: text(invite) };
});
