import { strings } from "../../i18n/i18n";
import { Board } from "../board/Board";
import { gridFromRows } from "../board/grid";
import { HIGHLIGHTS, type Highlight } from "../board/sprites";

const t = strings("hints");
const board = strings("board");

/** What lies under a mark, where it is not a covered cell. */
const UNDER: Partial<Record<Highlight, string>> = { because: "1", wrong: "F" };

/** Each mark that help can put on a cell, and what it means. */
export function MarksKey() {
  return (
    <ul class="marks-key">
      {HIGHLIGHTS.filter((mark) => mark !== "shaded").map((mark) => (
        <li key={mark}>
          <Board
            grid={gridFromRows([UNDER[mark] ?? "."])}
            highlights={new Map([[0, mark]])}
            cellSize={32}
            label={board(`highlight_${mark}`)}
          />
          {t(`mark_${mark}`)}
        </li>
      ))}
    </ul>
  );
}
