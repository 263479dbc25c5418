// Runs the test files that the arguments name, or all of them. They are bundled first, which lets them import
// the page's TypeScript and find this folder's packages. Arguments that begin with -- go to node.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("../..", import.meta.url));
const flags = process.argv.slice(2).filter((argument) => argument.startsWith("--"));
const named = process.argv.slice(2).filter((argument) => !argument.startsWith("--"));
const testsIn = (folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith(".test.js"))
    .map((name) => join(root, folder, name));

const cache = join(root, "web/node_modules/.cache");
mkdirSync(cache, { recursive: true });
const outdir = mkdtempSync(join(cache, "tests-"));
const { metafile } = await build({
  entryPoints: named.length > 0 ? named : ["tests/web", "tests/browser"].flatMap(testsIn),
  outdir,
  outExtension: { ".js": ".mjs" },
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
  sourcemap: "inline",
  metafile: true,
});

const files = Object.keys(metafile.outputs).map((path) => resolve(path));
// The browser tests spend much of their time waiting, so two files at once pay even on two cores.
const options = ["--enable-source-maps", "--test", "--test-concurrency=2", ...flags];
const { status } = spawnSync(process.execPath, [...options, ...files], {
  cwd: root,
  stdio: "inherit",
});
rmSync(outdir, { recursive: true });
process.exit(status ?? 1);
