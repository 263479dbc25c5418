// Writes the whole site into the folder that the argument names, with Brotli and gzip siblings of its text files.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";

const web = fileURLToPath(new URL("..", import.meta.url));
const out = resolve(process.argv[2] ?? join(web, "dist"));

/** Refuses a folder that holds anything but an earlier build, so that a slip of the argument deletes nothing. */
function emptyOutput() {
  const ours = new Set(["assets", "index.html", ...readdirSync(join(web, "public"))]);
  const found = existsSync(out) ? readdirSync(out).map((name) => name.replace(/\.(br|gz)$/, "")) : [];
  const earlierBuild = found.includes("assets") && found.includes("index.html");
  const stranger = found.find((name) => !ours.has(name));
  if (stranger && !earlierBuild) {
    console.error(`${out} holds ${stranger}, so it is not a built page; name an empty folder`);
    process.exit(1);
  }
  rmSync(out, { recursive: true, force: true });
}

emptyOutput();
const { metafile } = await build({
  absWorkingDir: web,
  entryPoints: ["src/main.tsx"],
  outdir: join(out, "assets"),
  entryNames: "[name]-[hash]",
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: ["chrome111", "firefox115", "safari16.4"],
  metafile: true,
});
const assets = Object.keys(metafile.outputs).map((path) => `assets/${basename(path)}`);

cpSync(join(web, "public"), out, { recursive: true });
const page = readFileSync(join(web, "src/index.html"), "utf8").replace(/main(\.js|\.css)\b/g, (_, extension) =>
  assets.find((path) => path.endsWith(extension)),
);
writeFileSync(join(out, "index.html"), page);

for (const name of [...assets, ...readdirSync(out)]) {
  if (!/\.(html|js|css|svg|webmanifest)$/.test(name)) continue;
  const bytes = readFileSync(join(out, name));
  writeFileSync(join(out, `${name}.br`), brotliCompressSync(bytes));
  writeFileSync(join(out, `${name}.gz`), gzipSync(bytes, { level: 9 }));
}
