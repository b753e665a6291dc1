// Bundles the client into the Python package: its pages, and hashed assets with .gz twins.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { forOldBrowsers } from "./old-styles.mjs";
import { BROWSERSLIST, TARGET } from "./oldest.mjs";
import { copyPrintFonts } from "./print-fonts.mjs";

const CLIENT = fileURLToPath(new URL("..", import.meta.url));
const STATIC = join(CLIENT, "../src/deadringer/web/static");
const ASSETS = join(STATIC, "assets");
const PAGE = { format: "esm", splitting: true, chunkNames: "part-[hash]" };
const STYLES = ["src/styles/main.css", "src/table-mode/table.css", "src/prepared/prepared.css"];
const BUILD_TOOLS = /^(esbuild|postcss)/;

async function bundle(entryPoints, options) {
  const { outputFiles } = await build({
    absWorkingDir: CLIENT,
    entryPoints,
    outdir: ASSETS,
    entryNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    bundle: true,
    minify: true,
    charset: "utf8",
    target: TARGET,
    loader: { ".woff2": "file", ".svg": "copy" },
    write: false,
    ...options,
  });
  return outputFiles;
}

async function oldTwin({ path, text }) {
  // The plugins read values best with their spaces in.
  const { code: spaced } = await transform(text, { loader: "css" });
  const lowered = await forOldBrowsers(spaced, BROWSERSLIST);
  const hash = createHash("sha256").update(lowered).digest("hex").slice(0, 8);
  return { path: path.replace(/-\w+\.css$/, `_old-${hash}.css`), contents: lowered };
}

const styles = await bundle(STYLES, {
  // Browsers that are older than these get the twin.
  target: ["chrome108", "firefox121", "safari15.4"],
});
const outputFiles = [
  ...styles,
  ...(await Promise.all(styles.filter(({ path }) => path.endsWith(".css")).map(oldTwin))),
  // Each page by itself, so that only what it imports later is split off.
  ...(await bundle(["src/pages/main.tsx", "src/art/icon.svg"], PAGE)),
  ...(await bundle(["src/table-mode/table.tsx"], PAGE)),
  ...(await bundle(["src/prepared/prepared.tsx"], PAGE)),
  ...(await bundle(["src/old/polyfills.js"])),
  ...(await bundle(["src/old/gate.js"], { target: "es5" })),
];

mkdirSync(ASSETS, { recursive: true });
const index = readFileSync(join(CLIENT, "index.html"), "utf8");
const ownPage = (name) =>
  index.replace(
    '<script type="module" src="main.js">',
    `<link rel="stylesheet" href="${name}.css" data-old="${name}_old.css"><script type="module" src="${name}.js">`,
  );
const pages = { index, table: ownPage("table"), prepared: ownPage("prepared") };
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
  for (const page of Object.keys(pages)) pages[page] = pages[page].replace(...link);
}
for (const [page, html] of Object.entries(pages)) writeFileSync(join(STATIC, `${page}.html`), html);
for (const name of readdirSync(ASSETS)) {
  if (!written.has(name)) rmSync(join(ASSETS, name));
}

copyPrintFonts(CLIENT);

// The bundle redistributes these packages, so their licences travel with it.
const { dependencies } = JSON.parse(readFileSync(join(CLIENT, "package.json"), "utf8"));
const licences = Object.keys(dependencies)
  .filter((name) => !BUILD_TOOLS.test(name))
  .map((name) => {
    const folder = join(CLIENT, "node_modules", name);
    const licence = readdirSync(folder).find((file) => file.startsWith("LICENSE"));
    return `${name}\n\n${readFileSync(join(folder, licence))}`;
  });
writeFileSync(join(STATIC, "licences.txt"), licences.join("\n\n"));
