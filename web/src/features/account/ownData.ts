import { download } from "../../lib/download";
import { callApi, patiently } from "../../net/api";
import type { GameSummary, OwnDataBody } from "../../net/protocol";
import { token } from "../../net/session";

const callPatiently = <T>(path: string, init?: RequestInit) => patiently(() => callApi<T>(path, init));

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
