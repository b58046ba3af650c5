/** Where a clinic's site is on this server. Any of its pages takes `?ref=<referral code>`. */
export const situsPath = (klinikSlug: string): string => `/situs/${klinikSlug}`;

export const GAMBAR_PATH = "/compro/gambar";
export const LIST_PATHS = { artikel: "/compro/post", halaman: "/compro/pages" } as const;

export const editPath = (halamanId: string): string => `/compro/tulisan/${halamanId}`;

/** First segments that the site itself uses, so that no page can have them. */
export const RESERVED_SLUGS = ["artikel", "daftar", "janji", "gambar"];

/** Below the site's root. */
export function halamanPath({ jenis, slug }: { jenis: "artikel" | "halaman"; slug: string }): string {
  return jenis === "artikel" ? `/artikel/${slug}` : `/${slug}`;
}

/** Below the site's root. The large one is a JPEG, because not every chat app shows a shared WebP. */
export function gambarPath(id: string, size: "kecil" | "besar"): string {
  return `/gambar/${id}.${size === "kecil" ? "webp" : "jpg"}`;
}
