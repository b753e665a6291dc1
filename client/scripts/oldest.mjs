// The oldest browsers that can play. src/old/gate.js turns away older ones.
export const OLDEST = { chrome: "68", firefox: "98", safari: "15.4" };
export const TARGET = Object.entries(OLDEST).map((browser) => browser.join(""));
export const BROWSERSLIST = Object.entries(OLDEST).map((browser) => browser.join(" >= "));
