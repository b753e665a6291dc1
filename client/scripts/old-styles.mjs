// Rewrites a bundled style sheet for old browsers. Only they load the result.
import { readFileSync } from "node:fs";
import postcss from "postcss";
import presetEnv from "postcss-preset-env";
import parseValue from "postcss-value-parser";

/** Chromium 79 has this, and every other function that `plainValue` takes out. */
const HAS_FUNCTIONS = "(width: min(1px, 1px))";
const RELATIVE = /%|\dv(w|h|min|max)/;
const PATCHES = readFileSync(new URL("../src/old/patches.css", import.meta.url), "utf8");

/** No library can work these out in advance, so each gets the value that it has on a large screen. */
function plainValue(value) {
  const simplest = {
    min: (sizes) => sizes.find((size) => !RELATIVE.test(size)) ?? sizes.at(-1),
    max: (sizes) => sizes[0],
    clamp: (sizes) => sizes[2],
    env: () => "0px",
    "repeating-conic-gradient": (stops) => {
      const [colour] = postcss.list.space(stops.find((stop) => !stop.startsWith("at ")));
      return `linear-gradient(${colour}, ${colour})`;
    },
  };
  return parseValue.stringify(parseValue(value).nodes, (node) => {
    if (node.type !== "function" || !Object.hasOwn(simplest, node.value)) return undefined;
    const parts = postcss.list.comma(parseValue.stringify(node.nodes)).map(plainValue);
    const chosen = simplest[node.value](parts);
    return / [-+*/] /.test(chosen) ? `calc(${chosen})` : chosen;
  });
}

const fallbacks = {
  postcssPlugin: "fallbacks",
  Once(sheet) {
    sheet.walkDecls((declaration) => {
      const { prop, value } = declaration;
      if (value.includes("dvh")) declaration.value = value.replace(/(?<=\d)dvh/g, "vh");
      if (prop === "align-items" && /^(start|end)$/.test(value))
        declaration.value = `flex-${value}`;
      if (prop === "overflow-wrap" && value === "anywhere") {
        declaration.replaceWith({ prop: "word-break", value: "break-word" });
      }
      // What `word-break` began, only it can end.
      if (prop === "overflow-wrap" && value === "normal") {
        declaration.before({ prop: "word-break", value });
      }
    });
    const rules = [];
    sheet.walkRules((rule) => void rules.push(rule));
    for (const rule of rules) {
      rule.selector = rule.selector.replaceAll(":focus-visible", ":focus");
      if (rule.nodes.every(({ value = "" }) => plainValue(value) === value)) continue;
      // A value with var() in it is never passed over, so a second declaration would not do.
      rule.after(postcss.atRule({ name: "supports", params: HAS_FUNCTIONS }).append(rule.clone()));
      rule.walkDecls((declaration) => {
        declaration.value = plainValue(declaration.value);
      });
    }
  },
};

export async function forOldBrowsers(css, browsers) {
  const features = { "focus-visible-pseudo-class": false, clamp: false };
  const lowering = presetEnv({
    browsers,
    features,
    enableClientSidePolyfills: true,
    preserve: false,
  });
  const plain = await postcss([fallbacks]).process(css + PATCHES, { from: undefined });
  const lowered = await postcss([lowering]).process(plain.css, { from: undefined });
  const [warning] = lowered.warnings();
  if (warning) throw new Error(`Old browsers cannot have this style: ${warning}`);
  return lowered.css;
}
