// Writes the whole site into the folder that the argument names, with Brotli and gzip siblings of its text files.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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

/**
 * esbuild makes a chunk for each set of views that share some code, which would cut the first load into thirty
 * files. With every view importing the entry point, all of the first load is shared by all, and stays in one.
 */
const firstLoadInOnePiece = {
  name: "first-load-in-one-piece",
  setup: ({ onLoad }) =>
    onLoad({ filter: /features.+View\.tsx$/ }, ({ path }) => ({
      contents: `${readFileSync(path, "utf8")}import ${JSON.stringify(join(web, "src/main.tsx"))};`,
      loader: "tsx",
    })),
};

emptyOutput();
const { metafile, outputFiles } = await build({
  absWorkingDir: web,
  entryPoints: ["src/main.tsx"],
  outdir: join(out, "assets"),
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  bundle: true,
  splitting: true,
  plugins: [firstLoadInOnePiece],
  minify: true,
  format: "esm",
  charset: "utf8",
  target: ["chrome111", "firefox115", "safari16.4"],
  metafile: true,
  write: false,
});
const inSite = (path) => `assets/${basename(path)}`;
const [script, { cssBundle, imports }] = Object.entries(metafile.outputs).find(
  ([, { entryPoint }]) => entryPoint === "src/main.tsx",
);

cpSync(join(web, "public"), out, { recursive: true });
mkdirSync(join(out, "assets"));
const assets = [];
for (const { path, contents } of outputFiles) {
  // The main style sheet holds every view's rules, so the views' own sheets are never asked for.
  if (path.endsWith(".css") && inSite(path) !== inSite(cssBundle)) continue;
  writeFileSync(join(out, inSite(path)), contents);
  assets.push(inSite(path));
}

// Without these, the browser would learn of the script's parts one round trip later.
const preloads = imports
  .filter(({ kind }) => kind === "import-statement")
  .map(({ path }) => `<link rel="modulepreload" href="${inSite(path)}">`);
const page = readFileSync(join(web, "src/index.html"), "utf8")
  .replace("main.css", inSite(cssBundle))
  .replace("main.js", inSite(script))
  .replace("</head>", `${preloads.join("")}</head>`);
writeFileSync(join(out, "index.html"), page);

for (const name of [...assets, ...readdirSync(out)]) {
  if (!/\.(html|js|css|svg|webmanifest)$/.test(name)) continue;
  const bytes = readFileSync(join(out, name));
  writeFileSync(join(out, `${name}.br`), brotliCompressSync(bytes));
  writeFileSync(join(out, `${name}.gz`), gzipSync(bytes, { level: 9 }));
}
