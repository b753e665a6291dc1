// What old browsers lack. gate.js loads this for them alone.
import "core-js/modules/es.array.flat-map.js";
import "core-js/modules/es.object.from-entries.js";
import "core-js/modules/web.queue-microtask.js";
import polyfillHas from "css-has-pseudo/browser";
import { polyfillFlexGap } from "./flex-gap.ts";

// The full polyfill brings tables for each language, and "&" reads well in most.
Intl.ListFormat ??= class {
  format(items) {
    return [items.slice(0, -1).join(", "), ...items.slice(-1)].filter(Boolean).join(" & ");
  }
};

polyfillHas(document, { forcePolyfill: true, observedAttributes: ["open"] });
polyfillFlexGap();
