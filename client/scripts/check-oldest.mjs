// Fails if the built client names something that, by MDN's tables, one of the oldest browsers lacks.
// It goes by names alone, so it misses a new method that shares its name with an old one.
import { readdirSync, readFileSync } from "node:fs";
import tables from "@mdn/browser-compat-data" with { type: "json" };
import postcss from "postcss";
import { OLDEST } from "./oldest.mjs";

const ASSETS = new URL("../../src/deadringer/web/static/assets/", import.meta.url);
const SOURCE = new URL("../src/", import.meta.url);
const EXCUSED = {
  "in src/old/polyfills.js": "queueMicrotask, flatMap, fromEntries, ListFormat, format",
  "used only where it is there":
    "moveBefore, vibrate, outputLatency, wakeLock, released, canShare, share",
  "only a refinement":
    "-webkit-tap-highlight-color, -webkit-touch-callout, font-synthesis, overscroll-behavior, " +
    "scroll-padding, scroll-padding-bottom, text-decoration-thickness, text-underline-offset, " +
    "scroll-margin-bottom, text-wrap, user-select: all, @property",
  "the QR code is square by itself": "aspect-ratio",
  "old enough in a grid": "place-items: end",
};

function has(feature, browser) {
  const number = (version) => Number.parseFloat(String(version).replace("≤", ""));
  return [feature.__compat.support[browser] ?? []]
    .flat()
    .some((s) => !s.flags && number(s.version_added) <= number(OLDEST[browser]));
}

/** The names in these tables under which some browser has nothing. */
function lacking(tablesOfNames) {
  const features = tablesOfNames
    .flatMap((table) => Object.entries(table ?? {}))
    .filter(([, feature]) => feature.__compat);
  const byName = Map.groupBy(features, ([name]) => name.replace(/_static$/, ""));
  const isLacking = (namesakes) =>
    Object.keys(OLDEST).some((browser) => !namesakes.some(([, feature]) => has(feature, browser)));
  return new Set([...byName].filter(([, namesakes]) => isLacking(namesakes)).map(([name]) => name));
}

const { api, css, javascript } = tables;
const GLOBALS = lacking([api, javascript.builtins]);
const MEMBERS = lacking([...Object.values(api), ...Object.values(javascript.builtins)]);
const PROPERTIES = lacking([css.properties]);
const SELECTORS = lacking([css.selectors]);
const FUNCTIONS = lacking([css.types, css.types.color, css.types.gradient, css.types.image]);
const AT_RULES = lacking([css["at-rules"]]);

// The client's own fields and methods may be called anything.
for (const file of readdirSync(SOURCE, { recursive: true }).filter((name) =>
  /\.tsx?$/.test(name),
)) {
  const source = readFileSync(new URL(file, SOURCE), "utf8");
  const declared = /(?:^ +(?:private )?(?:readonly )?|[{;,] )(\w+)(?:\??:| =|\(.*\): )/gm;
  for (const [, name] of source.matchAll(declared)) MEMBERS.delete(name);
}

function among(names, text, pattern) {
  return [...text.matchAll(pattern)].map(([, name]) => name).filter((name) => names.has(name));
}

function* inScript(source) {
  const code = source.replace(/"(?:[^"\\\n]|\\.)*"/g, '""');
  yield* among(GLOBALS, code, /(?<![\w$.])(\w+)(?=[.(])/g);
  yield* among(MEMBERS, code, /(?<!\.)\.(\w+)/g);
}

function inStyles(source) {
  const found = [];
  postcss.parse(source).walk((node) => {
    if (node.parent.name === "supports" || node.parent.parent?.name === "supports") return;
    if (node.type === "atrule" && AT_RULES.has(node.name)) found.push(`@${node.name}`);
    if (node.type === "rule") found.push(...among(SELECTORS, node.selector, /:([\w-]+)/g));
    if (node.type !== "decl") return;
    const { prop, value } = node;
    found.push(...among(FUNCTIONS, value, /([\w-]+)\(/g));
    const keywords = among(lacking([css.properties[prop]]), value, /([\w-]+)/g);
    found.push(...(PROPERTIES.has(prop) ? [prop] : keywords.map((word) => `${prop}: ${word}`)));
    found.push(...(value.match(/(?<=\d)([dsl]v[whib]|cq\w+|r?lh)\b/g) ?? []));
  });
  return found;
}

/** Safari loads these sheets, and takes only the kind of line in this shorthand. */
function inModernStyles(source) {
  return source.match(/text-decoration:[^;}]* [^;}]*/g) ?? [];
}

const CHECKS = [
  [/^(main|table|prepared)-.*\.js$/, inScript],
  [/^(main|table|prepared)-.*\.css$/, inModernStyles],
  [/_old-.*\.css$/, inStyles],
];
const excused = new Set(Object.values(EXCUSED).flatMap((names) => names.split(", ")));
for (const file of readdirSync(ASSETS)) {
  const check = CHECKS.find(([pattern]) => pattern.test(file))?.[1];
  if (!check) continue;
  const found = new Set(check(readFileSync(new URL(file, ASSETS), "utf8")));
  const faults = [...found].filter((name) => !excused.has(name));
  if (faults.length === 0) continue;
  console.error(`${file} uses what an old browser lacks: ${faults.join(", ")}`);
  console.error("Do without it, add it to src/old/polyfills.js, or excuse it in check-oldest.mjs.");
  process.exitCode = 1;
}
