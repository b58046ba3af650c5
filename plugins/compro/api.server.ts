import { defineApi, wholePage } from "@nadi/platform/server";
import { listGambar } from "./gambar/gambar.server";
import { PreviewInput } from "./pratinjau/schema";
import { renderHalaman, renderHome } from "./publik/pages.server";
import { loadSite } from "./publik/site.server";
import { getSitus, situsUrl } from "./situs/situs.server";

export const situsApi = [
  defineApi({
    method: "GET",
    path: "situs",
    summary: "Alamat situs klinik, dan apakah sudah terbit",
    access: "compro.read",
    async handle(ctx, _input, { origin }) {
      const situs = await getSitus(ctx);
      return { data: { url: situsUrl(ctx, situs, origin), terbit: situs.terbit, tema: situs.tema } };
    },
  }),
  defineApi({
    method: "GET",
    path: "situs/gambar",
    summary: "Gambar situs",
    access: "compro.read",
    async handle(ctx) {
      return wholePage(await listGambar(ctx));
    },
  }),
  defineApi({
    method: "POST",
    path: "situs/pratinjau",
    summary: "HTML sebuah halaman situs dengan perubahan yang belum disimpan",
    access: "compro.read",
    input: PreviewInput,
    async handle(ctx, { beranda, tampilan, halaman }, { origin }) {
      const stored = await getSitus(ctx);
      const site = await loadSite(
        ctx,
        { ...stored, ...tampilan, beranda: beranda?.bagian ?? stored.beranda },
        origin,
      );
      const html = halaman
        ? renderHalaman(ctx, site, {
            ...halaman,
            slug: "pratinjau",
            isi: halaman.isi ?? "",
            terbit_pada: ctx.now(),
          })
        : await renderHome(ctx, site);
      return { data: { html } };
    },
  }),
];
