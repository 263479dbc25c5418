import type { Point, Racer } from "../../../net/protocol";
import type { Grid } from "../../../shared/board/grid";
import { letterOf, paintOf } from "../../../shared/board/owners";
import type { News } from "./useNews";
import { useOthersPointers } from "./usePointers";

interface Props {
  grid: Grid;
  players: readonly Racer[];
  news: News | undefined;
}

/** The others' pointers with their names, and a ring around the cell that the news is of. */
export function Pointers({ grid: { width, height }, players, news }: Props) {
  const pointers = useOthersPointers();
  const over = ({ x, y }: Point, colour = 0) => ({
    left: `${(100 * x) / width}%`,
    top: `${(100 * y) / height}%`,
    width: `${100 / width}%`,
    height: `${100 / height}%`,
    "--paint": paintOf(colour),
  });
  return (
    <div class="pointers">
      {players.map(({ id, name, colour = 0, seated, connected }) => {
        const at = seated && connected && pointers.get(id);
        return (
          at && (
            <div key={id} class="pointer" style={over(at, colour)}>
              <bdi data-low={at.y >= height - 1} data-far={at.x >= width / 2}>
                {letterOf(colour)} · {name}
              </bdi>
            </div>
          )
        );
      })}
      {news && (
        <div key={news} class="look-ring" style={over(news, players.find(({ id }) => id === news.player)?.colour)} />
      )}
    </div>
  );
}
