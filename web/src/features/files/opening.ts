import { strings } from "../../i18n/i18n";
import { Store } from "../../lib/store";
import { callApi } from "../../net/api";
import { RequestError } from "../../net/connection";
import type { BoardFileBody, Mines, PositionFileBody, ReplayFileBody, ReviewBody } from "../../net/protocol";
import { type Grid, gridFromRows } from "../../shared/board/grid";
import { analysisAddress } from "../../shared/board/position";
import { errorText } from "../../shared/page/notices";
import { linkTo, navigate, previewLinkTo, visits } from "../../shared/page/router";
import type { Recording } from "../../shared/playback/recording";

const causes = strings("causes");
const t = strings("files");

const MAX_MIB = 16;

/** A board, or a position that marks every mine. */
export type BoardFile = BoardFileBody | (PositionFileBody & Mines);
export type ReplayFile = Omit<ReplayFileBody, "moves"> & Recording & ReviewBody;
export type OpenFile = BoardFile | ReplayFile;
type Imported = OpenFile | (PositionFileBody & { layout?: undefined });

interface Source {
  name: string;
  bytes: ArrayBuffer;
  /** Which game of a set, from 1. */
  number: number;
}

export type KeptFile = Source & { content: OpenFile };

/** The server keeps no file, so the last few stay here, by the key in their address, for Back to return to. */
export const openFiles = new Map<string, KeptFile>();
const MOST_KEPT = 8;

interface Attempt {
  name: string;
  failure?: string;
  /** A position that lacks only its mine total. */
  untotalled?: Grid;
}

/** The file that is being read, or that could not be. */
export const attempt = new Store<Attempt | undefined>(undefined);

function keep(file: KeptFile): string {
  const key = Date.now().toString(36);
  openFiles.set(key, file);
  for (const old of [...openFiles.keys()].slice(0, -MOST_KEPT)) openFiles.delete(old);
  return `/open/${key}`;
}

/** Has the server read a file, and gives the address at which it can be seen. */
async function read(source: Source): Promise<string> {
  const path = `import?changes=true&review=true&pointer=true&game=${source.number}`;
  const content = await callApi<Imported>(path, { method: "POST", body: source.bytes });
  if (content.layout) return keep({ ...source, content });
  return analysisAddress({ grid: gridFromRows(content.rows), mines: content.mines });
}

function failureOf(error: unknown): Omit<Attempt, "name"> {
  if (!(error instanceof RequestError)) return { failure: t("unreadable") };
  const rows = error.key === "file_needs_total" ? error.args[3]?.split("-") : undefined;
  return { failure: errorText(error), untotalled: rows && gridFromRows(rows) };
}

/** Shows what a file holds. The view of `/open` shows the wait, and any failure. */
export async function openFile(file: Blob, name: string): Promise<void> {
  const mine = { name };
  navigate("/open");
  if (file.size > MAX_MIB << 20) return attempt.set({ name, failure: causes("file_too_large", { 0: MAX_MIB }) });
  attempt.set(mine);
  try {
    // Read first, or a folder or a vanished file would look like a lost connection.
    const to = await read({ name, bytes: await file.arrayBuffer(), number: 1 });
    if (attempt.value === mine) navigate(to);
  } catch (error) {
    if (attempt.value === mine) attempt.set({ name, ...failureOf(error) });
  }
}

let turns = 0;

/** Shows another game of a set in this one's place, unless the player has moved on meanwhile. */
export async function turnTo(file: KeptFile, number: number): Promise<void> {
  const [turn, visit] = [++turns, visits.value];
  const to = await read({ ...file, number });
  if (turn === turns && visit === visits.value) navigate(to, { replace: true });
}

/** A link to a position is this page's to read, whichever server it came from, and so is one to a replay here. */
function ownAddress(text: string): string | undefined {
  const shared = text.trim().match(/\/game\/\w+$/)?.[0];
  if (shared && text.trim() === previewLinkTo(shared)) return shared;
  const [, site, to] = text.trim().match(/^([^\s#]*)#(\/(?:analysis\?|game\/|round\/)\S+)$/) ?? [];
  return to?.startsWith("/analysis") || linkTo("/").startsWith(`${site}#/`) ? to : undefined;
}

export function openText(text: string): void {
  const own = ownAddress(text);
  if (own) navigate(own);
  else openFile(new Blob([text]), t("pasted"));
}
