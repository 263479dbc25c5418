import { strings } from "../../i18n/i18n";
import { Store } from "../../lib/store";
import { callApi } from "../../net/api";
import { RequestError } from "../../net/connection";
import type { BoardFileBody, Mines, PositionFileBody, ReplayFileBody, ReviewBody } from "../../net/protocol";
import { gridFromRows } from "../../shared/board/grid";
import { analysisAddress } from "../../shared/board/position";
import { errorText } from "../../shared/page/notices";
import { navigate } from "../../shared/page/router";
import type { Recording } from "../../shared/playback/recording";

const errors = strings("errors");
const t = strings("files");

const MAX_MIB = 16;

/** A board, or a position that marks every mine. */
export type BoardFile = BoardFileBody | (PositionFileBody & Mines);
export type ReplayFile = Omit<ReplayFileBody, "moves"> & Recording & ReviewBody;
export type OpenFile = BoardFile | ReplayFile;
type Imported = OpenFile | (PositionFileBody & { layout?: undefined });

/** The server keeps no file, so the last few stay here, by the key in their address, for Back to return to. */
export const openFiles = new Map<string, { name: string; content: OpenFile }>();
const MOST_KEPT = 8;

/** The file that is being read, or that could not be. */
export const attempt = new Store<{ name: string; failure?: string } | undefined>(undefined);

function keep(name: string, content: OpenFile): string {
  const key = Date.now().toString(36);
  openFiles.set(key, { name, content });
  for (const old of [...openFiles.keys()].slice(0, -MOST_KEPT)) openFiles.delete(old);
  return `/open/${key}`;
}

function addressFor(name: string, content: Imported): string {
  if (content.kind !== "position") return keep(name, content);
  return content.layout
    ? keep(name, content)
    : analysisAddress({ grid: gridFromRows(content.rows), mines: content.mines });
}

function reasonFor(error: unknown): string {
  if (!(error instanceof RequestError)) return t("unreadable");
  return errors.has(error.code) ? errorText(error) : error.message;
}

/** Has the server read a file, and shows what it holds. The view of `/open` shows the wait, and any failure. */
export async function openFile(file: Blob, name: string): Promise<void> {
  const mine = { name };
  navigate("/open");
  if (file.size > MAX_MIB << 20) return attempt.set({ name, failure: t("tooLarge", { most: MAX_MIB }) });
  attempt.set(mine);
  try {
    // Read first, or a folder or a vanished file would look like a lost connection.
    const body = await file.arrayBuffer();
    const content = await callApi<Imported>("import?changes=true&review=true", { method: "POST", body });
    if (attempt.value === mine) navigate(addressFor(name, content));
  } catch (error) {
    if (attempt.value === mine) attempt.set({ name, failure: reasonFor(error) });
  }
}

export const openText = (text: string): Promise<void> => openFile(new Blob([text]), t("pasted"));
