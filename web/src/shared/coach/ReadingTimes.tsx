import { formatSeconds } from "../../lib/format";
import { useApi } from "../../net/api";
import type { ReadingTimesBody } from "../../net/protocol";
import { coachStrings as t } from "./words";

/** The patterns that have no drill of their own are practised with the chains. */
const drillOf = (pattern: string) => `#/learn/puzzles?theme=${pattern === "pair" ? "chain" : pattern}`;

function nameOf(pattern: string): string {
  const key = `pattern_${pattern}`;
  return t.has(key) ? t(key) : pattern;
}

/** How long a player takes over each pattern in their games. It shows nothing until there is something to say. */
export function ReadingTimes({ player }: { player: string }) {
  const { value } = useApi<ReadingTimesBody>(`players/${encodeURIComponent(player)}/reading`);
  if (!value?.patterns.length) return null;
  return (
    <section class="card stack reading-times">
      <h2>{t("reading")}</h2>
      <p class="muted">{t("readingHelp", { games: value.games })}</p>
      <table class="table">
        <thead>
          <tr>
            <th scope="col">{t("pattern")}</th>
            <th scope="col">{t("moves")}</th>
            <th scope="col">{t("median")}</th>
          </tr>
        </thead>
        <tbody>
          {value.patterns.map(({ pattern, moves, median_ms }) => (
            <tr key={pattern}>
              <th scope="row">
                <a href={drillOf(pattern)}>{nameOf(pattern)}</a>
              </th>
              <td>{moves}</td>
              <td>{formatSeconds(median_ms, 2)} s</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
