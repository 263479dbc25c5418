import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

// Found by looking upward, because the page's tests run from a bundle in another folder.
function findRoot(folder) {
  return existsSync(join(folder, "CMakePresets.json")) || folder === "/" ? folder : findRoot(dirname(folder));
}

export const ROOT = findRoot(dirname(fileURLToPath(import.meta.url)));
export const SERVER = process.env.MINEWIRE_SERVER ?? join(ROOT, "build/release/bin/minewire-server");
export const REFERENCE = process.env.MINEWIRE_REFERENCE_DATA ?? join(ROOT, "../shared/data");

/** Options for a test that needs the reference data, which is not part of the project. */
export const WITH_REFERENCE = { skip: !existsSync(REFERENCE) && `no reference data at ${REFERENCE}` };

export function referenceLines(name) {
  return readFileSync(join(REFERENCE, name), "utf8").trim().split("\n").map(JSON.parse);
}

let scratch;

/** A new folder, which is removed when the process ends. */
export function temporaryFolder() {
  if (!scratch) {
    scratch = mkdtempSync(join(tmpdir(), "minewire-test-"));
    process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
  }
  return mkdtempSync(join(scratch, "d"));
}
