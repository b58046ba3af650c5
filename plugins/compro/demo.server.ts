import { addDays } from "@nadi/platform/format";
import { defineDemo, type Context, type Demo } from "@nadi/platform/server";
import { publishBeranda } from "./beranda/beranda.server";
import { BLANK_BUTIR, type Bagian, type Butir } from "./beranda/schema";
import { KEUNGGULAN, LAYANAN, TANYA, TULISAN } from "./demo/content";
import { drawApotek, drawGizi, drawLaboratorium, drawRuangPeriksa, drawRuangTunggu } from "./demo/scenes";
import { addGambar } from "./gambar/gambar.server";
import { createHalaman, publishHalaman } from "./halaman/halaman.server";
import { listPublished } from "./halaman/published.server";
import { bookOnSitus, listOpenDays } from "./janji/booking.server";
import { listTempat, takesJanji } from "./janji/praktik.server";
import { drawGedung } from "./publik/artwork";
import { paletteOf } from "./publik/palette";
import { getSitus, updateSitus } from "./situs/situs.server";

const LOOKS = {
  klinik: {
    tema: "segar",
    warna: "#0d8a7c",
    jam_buka: "Senin–Sabtu 08.00–20.00\nMinggu 08.00–12.00",
    judul: "Dokter keluarga yang dekat dan mendengarkan",
  },
  hospital: {
    tema: "tegas",
    warna: "#1d5fd1",
    jam_buka: "UGD buka 24 jam\nPoliklinik 08.00–20.00",
    judul: "Perawatan lengkap, siang dan malam",
  },
} as const;

const ROOMS = {
  "Ruang tunggu": drawRuangTunggu,
  "Ruang periksa": drawRuangPeriksa,
  Laboratorium: drawLaboratorium,
  Apotek: drawApotek,
  "Gedung kami": drawGedung,
};

/** The pictures' ids, by their descriptions. */
async function drawPictures(demo: Demo, warna: string): Promise<Map<string, string>> {
  const { default: sharp } = await import("sharp");
  const transact = <Result>(work: (ctx: Context) => PromiseLike<Result> | Result) => demo.as("admin", work);
  const ids = new Map<string, string>();
  for (const [keterangan, draw] of Object.entries({ ...ROOMS, "Sepiring makanan bergizi": drawGizi })) {
    const bytes = await sharp(Buffer.from(draw(paletteOf(warna))))
      .jpeg({ quality: 98 })
      .toBuffer();
    ids.set(keterangan, (await addGambar({ transact, save: transact }, bytes, keterangan)).id);
  }
  return ids;
}

async function writeTulisan(ctx: Context, pictures: Map<string, string>): Promise<void> {
  for (const { gambar, jenis, ...tulisan } of TULISAN) {
    const draft = await createHalaman(ctx, { jenis, judul: tulisan.judul });
    await publishHalaman(ctx, {
      ...draft,
      ...tulisan,
      sampul_id: pictures.get(gambar) ?? null,
      tanggal: null,
      jam: null,
    });
  }
  await createHalaman(ctx, { jenis: "artikel", judul: "Jadwal layanan selama libur panjang" });
}

export default defineDemo({
  async setUp(demo) {
    if (!demo.isFirstCabang) return;
    const { slug, nama } = demo.klinik;
    const { judul, ...look } = LOOKS[slug === "harapan" ? "hospital" : "klinik"];
    const pictures = await drawPictures(demo, look.warna);
    const items: Partial<Record<Bagian["jenis"], Partial<Butir>[]>> = {
      hero: KEUNGGULAN,
      layanan: LAYANAN,
      tanya: TANYA,
      galeri: Object.keys(ROOMS).map((name) => ({ gambar_id: pictures.get(name) })),
    };
    await demo.as("admin", async (ctx) => {
      await writeTulisan(ctx, pictures);
      const { version, beranda, navigasi } = await getSitus(ctx);
      const pages = (await listPublished(ctx)).filter(({ jenis }) => jenis === "halaman");
      await updateSitus(ctx, version, {
        ...look,
        whatsapp: "0811 5550 1120",
        email: `halo@${slug}.test`,
        navigasi: [...pages.map((page) => ({ label: page.judul, tujuan: page.id })), ...navigasi],
        seo_deskripsi: `Jadwal dokter, layanan dan janji temu di ${nama}.`,
        seo_gambar_id: pictures.get("Gedung kami"),
      });
      const bagian = beranda.map((starter) => ({
        ...starter,
        ...(starter.jenis === "hero" && { judul }),
        butir: (items[starter.jenis] ?? []).map((butir) => ({ ...BLANK_BUTIR, ...butir })),
      }));
      await publishBeranda(ctx, { version, bagian });
    });
  },

  /** One booking from the site, for the front desk to see. */
  async day(demo) {
    if (!demo.isToday || !demo.isFirstCabang) return;
    await demo.as("admin", async (ctx) => {
      const situs = await getSitus(ctx);
      const tempat = (await listTempat(ctx)).find(takesJanji);
      if (!tempat || !situs.terbit || !situs.terima_janji) return;
      const day = (await listOpenDays(ctx, situs, tempat)).find(
        ({ tanggal, jam }) => tanggal > addDays(demo.date, 1) && jam.length > 0,
      );
      const jam = day?.jam.at(-1);
      if (!day || !jam) return;
      await bookOnSitus(ctx, {
        dokter_id: tempat.dokter.id,
        poli_id: tempat.poli.id,
        tanggal: day.tanggal,
        jam,
        nama: "Larasati Wibowo",
        tgl_lahir: "1994-03-08",
        jenis_kelamin: "P",
        telepon: "0811 5550 3344",
        keluhan: "Batuk sejak tiga hari",
        kode_referal: null,
      });
    });
  },
});
