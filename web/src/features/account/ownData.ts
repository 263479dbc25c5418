import { download } from "../../lib/download";
import { sleep } from "../../lib/util";
import { callApi } from "../../net/api";
import { RequestError } from "../../net/connection";
import type { GameSummary, OwnDataBody } from "../../net/protocol";
import { token } from "../../net/session";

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

/** Saves the profile and every game as one file. Tells whether a game's mines and moves were held back. */
export async function exportOwnData(): Promise<boolean> {
  const headers = { Authorization: `Bearer ${token.value}` };
  // By id, since a game that ends meanwhile pushes another onto the next page as well.
  const games = new Map<string, unknown>();
  const heldBack = new Map<string, GameSummary>();
  const events: OwnDataBody["events"] = [];
  for (let page = 1; ; page++) {
    const { more, ...data } = await callPatiently<OwnDataBody>(`me?page=${page}`, { headers });
    for (const game of data.games) {
      games.set(game.game, "moves" in game ? game : await callPatiently(`games/${game.game}?pointer=true`));
    }
    for (const game of data.held_back) heldBack.set(game.game, game);
    events.push(...data.events);
    if (more) continue;
    const whole = { ...data, events, games: [...games.values()], held_back: [...heldBack.values()] };
    download("minewire-data.json", JSON.stringify(whole));
    return heldBack.size > 0;
  }
}
