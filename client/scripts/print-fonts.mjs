// Copies the game's fonts, with their licences, to where `deadringer print` embeds them from.
import { copyFileSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";

// Each package has a file for each weight and alphabet, or for each slice of a big alphabet.
// Noto's variable fonts hold every weight in one, so they are a tenth of the download.
const FONTS = {
  "@fontsource/lilita-one": /-latin-400-normal\.woff$/,
  "@fontsource/nunito": /-(latin-500|800)-normal\.woff$/,
  "@fontsource/noto-emoji": /-emoji-emoji-700-normal\.woff$/,
  "@fontsource-variable/noto-sans": /-wght-normal\.woff2$/,
  "@fontsource-variable/noto-sans-arabic": /-(arabic|math|symbols)-wght-normal\.woff2$/,
  "@fontsource-variable/noto-sans-hebrew": /-hebrew-wght-normal\.woff2$/,
  "@fontsource-variable/noto-sans-thai": /-thai-wght-normal\.woff2$/,
  "@fontsource-variable/noto-sans-sc": /-\d+-wght-normal\.woff2$/,
  "@fontsource-variable/noto-sans-kr": /-\d+-wght-normal\.woff2$/,
};

export function copyPrintFonts(client) {
  const fonts = join(client, "../src/deadringer/printing/fonts");
  rmSync(fonts, { recursive: true, force: true });
  for (const [name, wanted] of Object.entries(FONTS)) {
    const source = join(client, "node_modules", name);
    const target = join(fonts, basename(name));
    mkdirSync(target, { recursive: true });
    copyFileSync(join(source, "LICENSE"), join(target, "LICENSE.txt"));
    for (const file of readdirSync(join(source, "files"))) {
      if (wanted.test(file)) copyFileSync(join(source, "files", file), join(target, file));
    }
  }
}
