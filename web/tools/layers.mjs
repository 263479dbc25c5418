// Fails if a file of the page imports against the order below. The argument names another folder than src to check.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

/** From the ground up. A part may import from itself and from those before it, but no feature from another. */
const LAYERS = [
  "styles",
  "lib",
  "i18n",
  "net",
  "shared/page",
  "shared/ui",
  "shared/figures",
  "shared/coach",
  "shared/audio",
  "shared/input",
  "shared/board",
  "shared/game",
  "shared/hints",
  "shared/learn",
  "shared/setup",
  "shared/room",
  "shared/records",
  "shared/playback",
  "shared/view",
  "features",
  "shell",
  "main",
];

function partOf(path) {
  const [top, next] = path.replace(/\.\w+$/, "").split("/");
  const name = top === "shared" || top === "features" ? `${top}/${next}` : top;
  return { name, rank: LAYERS.indexOf(top === "features" ? top : name) };
}

function faultsIn(root, path) {
  const own = partOf(path);
  if (own.rank < 0) return [`${path}: give ${own.name} its place in tools/layers.mjs`];
  return ts
    .preProcessFile(readFileSync(join(root, path), "utf8"))
    .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
    .map(({ fileName }) => partOf(join(dirname(path), fileName)))
    .filter(({ name, rank }) => name !== own.name && rank >= own.rank)
    .map(({ name }) => `${path}: ${own.name} may not import from ${name}`);
}

const root = process.argv[2] ?? fileURLToPath(new URL("../src", import.meta.url));
const sources = readdirSync(root, { recursive: true }).filter((path) => /\.tsx?$/.test(path));
for (const fault of sources.flatMap((path) => faultsIn(root, path))) {
  console.error(fault);
  process.exitCode = 1;
}
