import { fetchApi, patiently } from "../../net/api";

const GAMES_A_PAGE = 20000;

/** Every page of a history's CSV, as one file. */
export async function wholeCsv(path: string): Promise<string> {
  // The heading comes with each page, and a game that ends meanwhile pushes another onto the next page as well.
  const lines = new Set<string>();
  for (let page = 1; ; page++) {
    const response = await patiently(() => fetchApi(`${path}&page=${page}`));
    const received = (await response.text()).match(/.+\r\n/g) ?? [];
    for (const line of received) lines.add(line);
    if (received.length <= GAMES_A_PAGE) return [...lines].join("");
  }
}
