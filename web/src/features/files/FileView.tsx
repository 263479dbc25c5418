import { strings } from "../../i18n/i18n";
import { useStore } from "../../lib/store";
import { useWidth } from "../../lib/useWidth";
import { gridFromRows } from "../../shared/board/grid";
import { analysisAddress } from "../../shared/board/position";
import { BROAD_FROM, CABINET_FRAME, WholeBoard } from "../../shared/board/WholeBoard";
import { quietly } from "../../shared/game/feedback";
import type { LiveGame } from "../../shared/game/liveGame";
import { ResultCard } from "../../shared/game/ResultCard";
import { notifyError } from "../../shared/page/notices";
import { visits } from "../../shared/page/router";
import { PlayAgain, playInstead } from "../../shared/playback/practice";
import { Replay } from "../../shared/playback/Replay";
import { Exports } from "../../shared/playback/saving";
import { boardName, joined } from "../../shared/records/labels";
import { startGame } from "../../shared/setup/newGame";
import { Button, Select, Stats } from "../../shared/ui/controls";
import type { ViewProps } from "../../shared/view";
import { type BoardFile, type KeptFile, openFiles, type ReplayFile, turnTo } from "./opening";

const gameText = strings("game");
const records = strings("records");
const replay = strings("replay");
const t = strings("files");

/** The server takes 100 moves a second, so more would be a long wait. */
const MOST_MOVES_TO_RETRY = 1000;

/** The server has not kept the game, so its moves are made again on a new one. */
async function retry(game: LiveGame, { result: { layout }, moves }: ReplayFile, made: number): Promise<void> {
  const effective = moves.slice(0, made).filter(({ changes }) => changes.length > 0);
  if (effective.length > MOST_MOVES_TO_RETRY) throw new Error(t("tooManyMoves", { most: MOST_MOVES_TO_RETRY }));
  await game.start({ layout });
  await quietly(Promise.all(effective.map(({ op, x, y }) => game.request(op, { x, y }))));
}

function ImportedReplay({ game, file, query }: { game: LiveGame; file: ReplayFile; query: URLSearchParams }) {
  const review = { value: file, retry: () => undefined };
  return (
    <Replay key={useStore(visits)} recording={file} review={review} query={query}>
      {({ made, grid }) => (
        <>
          <ResultCard result={file.result} note={t("notRanked")} />
          <PlayAgain game={game} recording={file} made={made} retry={(count) => retry(game, file, count)} />
          <Exports position={{ grid, mines: file.mines }} />
        </>
      )}
    </Replay>
  );
}

/** The mines stay covered, since the board is there to be played. */
function ImportedBoard({ game, file }: { game: LiveGame; file: BoardFile }) {
  const { layout, mines, bbbv, openings, islands } = file;
  // Only the code keeps the marked start of a board from a link.
  const code = file.kind === "board" ? file.code : undefined;
  const rows = file.kind === "position" ? file.rows : undefined;
  const [stageRef, width] = useWidth();
  const grid = gridFromRows(rows ?? layout.map((row) => row.replaceAll("*", ".")));
  return (
    <div class="stage-and-side">
      <div class="stage" ref={stageRef}>
        <div class="cabinet">
          <WholeBoard grid={grid} label={t("board")} width={width - CABINET_FRAME} height={innerHeight * 0.7} />
        </div>
      </div>
      <section class="card stack side" aria-label={t("board")}>
        <Stats
          items={[
            { label: "3BV", value: bbbv },
            { label: t("openings"), value: openings },
            { label: t("islands"), value: islands },
          ]}
        />
        <p class="muted">{code ? gameText("unranked_known_board") : t("boardHelp")}</p>
        <div class="row actions">
          <Button
            primary
            icon="play"
            onClick={() => playInstead(game, () => startGame(game, code ? { code } : { layout }))}
          >
            {replay("playBoard")}
          </Button>
          {rows && (
            <a class="button" href={`#${analysisAddress({ grid, mines })}`}>
              {t("analyse")}
            </a>
          )}
        </div>
      </section>
    </div>
  );
}

function SetPager({ file }: { file: KeptFile }) {
  const { number, content } = file;
  const games = (content.kind === "replay" && content.games) || 1;
  const turn = (to: number) => turnTo(file, to).catch(notifyError);
  const options = Array.from({ length: games }, (_, i) => ({
    value: i + 1,
    label: t("gameOfSet", { number: i + 1, games }),
  }));
  if (games === 1) return null;
  return (
    <div class="row">
      <Button icon="previous" label={t("previousGame")} disabled={number === 1} onClick={() => turn(number - 1)} />
      <Select bare label={records("game")} value={number} options={options} onChange={turn} />
      <Button icon="next" label={t("nextGame")} disabled={number === games} onClick={() => turn(number + 1)} />
    </div>
  );
}

export function FileView({ game, params, query }: ViewProps) {
  const file = openFiles.get(params.key ?? "");
  const { name, content } = file ?? {};
  const player = content?.kind === "replay" && content.player?.name;
  return (
    <div class={content?.kind === "replay" || (content?.width ?? 0) > BROAD_FROM ? "page wide" : "page"}>
      <div class="view-title">
        <h1 class="file-name">{name ?? records("openFile")}</h1>
        {content && <p class="muted">{joined(content.format.toUpperCase(), boardName(content))}</p>}
        {player && (
          <p class="muted file-name">
            {t("playedBy")} <bdi>{player}</bdi>
          </p>
        )}
        {file && <SetPager file={file} />}
        <a href="#/open">{t("another")}</a>
      </div>
      {!content ? (
        <p class="placeholder">{t("gone")}</p>
      ) : content.kind === "replay" ? (
        <ImportedReplay game={game} file={content} query={query} />
      ) : (
        <ImportedBoard game={game} file={content} />
      )}
    </div>
  );
}
