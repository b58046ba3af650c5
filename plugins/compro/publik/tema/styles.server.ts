import fraunces from "@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2?url";
import inter from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url";
import jakarta from "@fontsource-variable/plus-jakarta-sans/files/plus-jakarta-sans-latin-wght-normal.woff2?url";
import type { Situs } from "../../situs/schema";
import { paletteOf } from "../palette";
import anggun from "./anggun.css?raw";
import base from "./base.css?raw";
import pages from "./pages.css?raw";
import sections from "./sections.css?raw";
import segar from "./segar.css?raw";
import tegas from "./tegas.css?raw";

const THEMES = { segar, anggun, tegas };

/** A browser fetches only those that the theme uses. */
const FONTS = Object.entries({ Fraunces: fraunces, Inter: inter, Jakarta: jakarta }).map(
  ([name, url]) => `@font-face{font-family:${name};src:url(${url});font-weight:200 900;font-display:swap}`,
);

export function stylesOf({ tema, warna }: Situs): string {
  const colours = Object.entries<string>({ ...paletteOf(warna) }).map(
    ([name, value]) => `--${name}:${value}`,
  );
  return [...FONTS, `:root{${colours.join(";")}}`, base, sections, pages, THEMES[tema]]
    .join("")
    .replace(/\/\*.*?\*\/|\n */gs, " ");
}
