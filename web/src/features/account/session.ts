import { strings } from "../../i18n/i18n";
import { download } from "../../lib/download";
import { sleep } from "../../lib/util";
import { callApi } from "../../net/api";
import { RequestError } from "../../net/connection";
import type { OwnDataBody } from "../../net/protocol";
import { connection, token } from "../../net/session";
import { notify } from "../../shared/page/notices";

const t = strings("account");

// Whether it was asked for or not, the token is dead, and the page goes on as a new guest.
connection.on("signed_out", ({ id }) => {
  token.set(undefined);
  connection.connect();
  if (id !== undefined) return;
  // Told any sooner, it would be replaced by the failure of a request that was under way.
  const stop = connection.on("welcome", () => {
    stop();
    notify(t("removed"));
  });
});

/** A long history takes more calls than the server allows in one burst. */
async function callPatiently<T>(path: string, init?: RequestInit): Promise<T> {
  for (;;) {
    try {
      return await callApi(path, init);
    } catch (error) {
      if (!(error instanceof RequestError) || !["rate_limited", "busy"].includes(error.code)) throw error;
      await sleep(error.retryMs ?? 1000);
    }
  }
}

/** Saves the profile and every game as one file. */
export async function exportOwnData(): Promise<void> {
  const headers = { Authorization: `Bearer ${token.value}` };
  // By id, since a game that ends meanwhile pushes another onto the next page as well.
  const games = new Map<string, unknown>();
  for (let page = 1; ; page++) {
    const { more, ...data } = await callPatiently<OwnDataBody>(`me?page=${page}`, { headers });
    for (const game of data.games)
      games.set(game.game, "moves" in game ? game : await callPatiently(`games/${game.game}`));
    if (!more) return download("minewire-data.json", JSON.stringify({ ...data, games: [...games.values()] }));
  }
}
