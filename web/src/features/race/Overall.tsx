import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import { player } from "../../net/session";
import type { Room } from "../../shared/room/room";
import { RacerName } from "./RacerName";

const t = strings("race");

/** The room's ranking over all its rounds, with those who have left or now watch. */
export function Overall({ room: { standings = [], rounds } }: { room: Room }) {
  const me = useStore(player)?.id;
  if (rounds === 0 || standings.length === 0) return null;
  return (
    <section class="card stack overall">
      <h2>
        {t("overall")} <small class="muted">{t("afterRounds", { count: rounds })}</small>
      </h2>
      <table class="table" aria-label={t("overall")}>
        <thead>
          <tr>
            <th>{t("place")}</th>
            <th>{t("player")}</th>
            <th>{t("score")}</th>
          </tr>
        </thead>
        <tbody>
          {standings.map(({ rank, player, score }, index) => (
            <tr key={index} class={player.id === me ? "own" : undefined}>
              <td>{rank}</td>
              <th scope="row">
                <RacerName racer={player} />
              </th>
              <td>{score}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
