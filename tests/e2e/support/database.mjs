import { execFileSync } from "node:child_process";
import { join } from "node:path";

export const databaseIn = (folder) => join(folder, "minewire.db");

/** What the sqlite3 program answers about a data folder's database. */
export const sql = (folder, text) =>
  execFileSync("sqlite3", ["-cmd", ".timeout 5000", databaseIn(folder), text], { encoding: "utf8" }).trim();
