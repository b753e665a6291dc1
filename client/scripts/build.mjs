// Bundles the client into the Python package: index.html, and hashed assets with .gz twins.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { copyPrintFonts } from "./print-fonts.mjs";

const CLIENT = fileURLToPath(new URL("..", import.meta.url));
const STATIC = join(CLIENT, "../src/deadringer/web/static");
const ASSETS = join(STATIC, "assets");

const { outputFiles } = await build({
  absWorkingDir: CLIENT,
  entryPoints: [
    "src/pages/main.tsx",
    "src/styles/main.css",
    "src/art/icon.svg",
    "src/table-mode/table.tsx",
    "src/table-mode/table.css",
  ],
  outdir: ASSETS,
  entryNames: "[name]-[hash]",
  assetNames: "[name]-[hash]",
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "esm",
  target: ["chrome88", "firefox98", "safari15.4"],
  loader: { ".woff2": "file", ".svg": "copy" },
  write: false,
});

mkdirSync(ASSETS, { recursive: true });
let page = readFileSync(join(CLIENT, "index.html"), "utf8");
let tablePage = page.replace(
  '<script type="module" src="main.js">',
  '<link rel="stylesheet" href="table.css"><script type="module" src="table.js">',
);
const written = new Set();
function write(name, contents) {
  writeFileSync(join(ASSETS, name), contents);
  written.add(name);
}
for (const { path, contents } of outputFiles) {
  const name = basename(path);
  write(name, contents);
  // Fonts are compressed already.
  if (extname(name) !== ".woff2") write(`${name}.gz`, gzipSync(contents, { level: 9 }));
  const link = [`"${name.replace(/-\w+\./, ".")}"`, `"assets/${name}"`];
  page = page.replace(...link);
  tablePage = tablePage.replace(...link);
}
writeFileSync(join(STATIC, "index.html"), page);
writeFileSync(join(STATIC, "table.html"), tablePage);
for (const name of readdirSync(ASSETS)) {
  if (!written.has(name)) rmSync(join(ASSETS, name));
}

copyPrintFonts(CLIENT);

// The bundle redistributes these packages, so their licences travel with it.
const { dependencies } = JSON.parse(readFileSync(join(CLIENT, "package.json"), "utf8"));
const licences = Object.keys(dependencies)
  .filter((name) => name !== "esbuild")
  .map((name) => `${name}\n\n${readFileSync(join(CLIENT, "node_modules", name, "LICENSE"))}`);
writeFileSync(join(STATIC, "licences.txt"), licences.join("\n\n"));
