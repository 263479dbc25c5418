import { strings } from "../../i18n/i18n";
import { download } from "../../lib/download";
import { analysisAddress, mineFile, type Position } from "../board/position";
import { ApiDownload } from "../ui/ApiDownload";
import { Button } from "../ui/controls";
import { Icon } from "../ui/Icon";

const t = strings("files");

const FORMATS = ["evf", "evf3", "rawvf", "mbf"] as const;

export const savePosition = (position: Position): void => download("position.mine", mineFile(position));

/** What can be done with a replay's current position, and with a stored `game` as a whole. */
export function Exports({ position, game }: { position: Position; game?: string }) {
  return (
    <section class="card stack exports" aria-label={t("exports")}>
      <h2>{t("thisPosition")}</h2>
      <div class="row actions">
        <a class="button" href={`#${analysisAddress(position)}`}>
          <Icon name="search" />
          {t("analyse")}
        </a>
        <Button icon="download" onClick={() => savePosition(position)}>
          {t("saveMine")}
        </Button>
      </div>
      {game && (
        <>
          <h2>{t("download")}</h2>
          <div class="row actions">
            {FORMATS.map((format) => (
              <ApiDownload key={format} path={`games/${game}/export?format=${format}`} name={game} title={t(format)}>
                {format.toUpperCase().replace("3", " 3")}
              </ApiDownload>
            ))}
          </div>
        </>
      )}
    </section>
  );
}
