import sanitizeHtml, { type Attributes } from "sanitize-html";
import { gambarPath } from "../paths";

const GAMBAR = /\/gambar\/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})\.jpg/;
const TAGS = "p br hr h2 h3 strong em u s ul ol li blockquote a img".split(" ");

/**
 * Keeps only what the editor can make, and only the site's own pictures. Addresses below `from`, the site's
 * path on this server, are moved below `to`.
 */
export function cleanRichText(html: string, from: string, to = from): string {
  return sanitizeHtml(html, {
    allowedTags: TAGS,
    allowedAttributes: { a: ["href", "rel"], img: ["src", "alt", "loading"] },
    allowedSchemes: ["http", "https", "mailto", "tel"],
    allowProtocolRelative: false,
    transformTags: {
      h1: "h2",
      a: (tagName, { href = "" }) => ({
        tagName,
        attribs: {
          href: href.startsWith(`${from}/`) ? to + href.slice(from.length) : href,
          rel: "noreferrer",
        },
      }),
      img(tagName, { src = "", alt = "" }) {
        const id = GAMBAR.exec(src)?.[1];
        const attribs: Attributes = id ? { src: to + gambarPath(id, "besar"), alt, loading: "lazy" } : {};
        return { tagName, attribs };
      },
    },
    exclusiveFilter: ({ tag, attribs }) => tag === "img" && !attribs.src,
  });
}

/** Of text that has been cleaned. */
export function gambarIdsIn(html: string): string[] {
  return (html.match(/<img [^>]*>/g) ?? []).flatMap((tag) => GAMBAR.exec(tag)?.[1] ?? []);
}

export function isBlank(html: string): boolean {
  return !html.includes("<img") && !html.replace(/<[^>]*>/g, "").trim();
}
