import { dateInZone } from "@nadi/platform/format";
import { conflict, type Context } from "@nadi/platform/server";
import type { CaraKeluar } from "@nadi/rawat-inap/contract";
import { mapped } from "../pemetaan/pemetaan.server";
import { dpjpMapping, poliRsMapping } from "../vclaim/mappings.server";
import { requireCard, type SepCase, type Wish } from "./case.server";
import { READING_NAMES, readingsFor } from "./prb";
import { kodeOf, PEMBIAYAAN, type SepForm, type SuratForm } from "./schema";

export type Flat = Record<string, string>;
export type LetterBody = Record<string, unknown> &
  Partial<Record<"tglRencanaKontrol" | "poliKontrol" | "user" | "noSep" | "tglRujukan", string>>;
export type SepBody = Record<string, unknown> &
  Record<"noKartu" | "tglSep" | "jnsPelayanan" | "user", string> & {
    klsRawat: Flat;
    rujukan: Flat;
    poli: Flat;
    jaminan: { lakaLantas: string; noLP: string; penjamin: object };
  };

const STATUS_PULANG: Record<CaraKeluar, string> = {
  persetujuan: "1",
  rujuk: "1",
  aps: "3",
  meninggal: "4",
  kabur: "5",
};
/** The accidents that have a police report. */
const ON_THE_ROAD = ["1", "2"];
const bit = (isOn: boolean): string => (isOn ? "1" : "0");

function accidentOf(typed: SepForm): SepBody["jaminan"] {
  const form: Partial<SepForm> = typed.laka === "0" ? {} : typed;
  const lokasiLaka = {
    kdPropinsi: form.propinsi ?? "",
    kdKabupaten: form.kabupaten ?? "",
    kdKecamatan: form.kecamatan ?? "",
  };
  const suplesi = {
    suplesi: bit(Boolean(form.sep_suplesi)),
    noSepSuplesi: form.sep_suplesi ?? "",
    lokasiLaka,
  };
  return {
    lakaLantas: typed.laka,
    noLP: form.no_lp ?? "",
    penjamin: { tglKejadian: form.tgl_kejadian ?? "", keterangan: form.kronologi ?? "", suplesi },
  };
}

export async function sepBody(
  ctx: Context,
  sepCase: SepCase,
  { isian: form, petugas }: Wish<SepForm>,
  own: { ppk: string; kelas: string; spri?: string | null },
): Promise<SepBody> {
  const { visit, stay, poli } = sepCase;
  const dpjp = mapped(await dpjpMapping.find(ctx, form.dokter_id), "DPJP").kode;
  const payer = form.kelas_naik && form.pembiayaan;
  const noSurat = form.no_surat ?? own.spri ?? "";
  const isProcedure = form.tujuan === "1";
  return {
    ...{
      noKartu: requireCard(sepCase),
      tglSep: visit.tanggal,
      ppkPelayanan: own.ppk,
      jnsPelayanan: stay ? "1" : "2",
    },
    ...{
      noMR: visit.no_rm,
      catatan: form.catatan ?? "",
      diagAwal: form.diagnosa,
      noTelp: form.telepon,
      user: petugas,
    },
    klsRawat: {
      klsRawatHak: own.kelas,
      klsRawatNaik: form.kelas_naik ?? "",
      pembiayaan: payer ?? "",
      penanggungJawab: payer ? PEMBIAYAAN[payer] : "",
    },
    rujukan: {
      asalRujukan: form.asal_rujukan,
      tglRujukan: form.tgl_rujukan ?? visit.tanggal,
      noRujukan: form.no_rujukan ?? "",
      ppkRujukan: form.ppk_rujukan ?? own.ppk,
    },
    poli: { tujuan: stay ? "" : poli.kode, eksekutif: bit(form.eksekutif) },
    cob: { cob: bit(form.cob) },
    katarak: { katarak: bit(form.katarak) },
    jaminan: accidentOf(form),
    tujuanKunj: form.tujuan,
    flagProcedure: (isProcedure ? form.prosedur : "") ?? "",
    kdPenunjang: (isProcedure ? form.penunjang : "") ?? "",
    assesmentPel: form.asesmen ?? "",
    skdp: { noSurat, kodeDPJP: noSurat ? dpjp : "" },
    dpjpLayan: stay ? "" : dpjp,
  };
}

/** Null until the ward has discharged the patient. */
export async function dischargeBody(
  ctx: Context,
  { stay }: SepCase,
  { isian, petugas }: Wish<SepForm>,
  noSep: string,
): Promise<Flat | null> {
  if (!stay?.keluar_at || !stay.cara_keluar) return null;
  const tglPulang = dateInZone(stay.keluar_at, ctx.cabang.zona);
  const hasDied = stay.cara_keluar === "meninggal";
  const [certificate = ""] = await ctx
    .db("surat")
    .where({ kunjungan_id: stay.id, jenis: "kematian", alasan_batal: null })
    .pluck<string[]>("nomor");
  if (hasDied && !certificate)
    throw conflict("BPJS meminta nomor surat kematian. Terbitkan di rekam medis, lalu kirim ulang.");
  if (ON_THE_ROAD.includes(isian.laka) && !isian.no_lp)
    throw conflict("BPJS meminta nomor laporan polisi saat pasien pulang. Isi pada SEP.");
  return {
    ...{
      noSep,
      tglPulang,
      statusPulang: STATUS_PULANG[stay.cara_keluar],
      noLPManual: isian.no_lp ?? "",
      user: petugas,
    },
    ...{ noSuratMeninggal: hasDied ? certificate : "", tglMeninggal: hasDied ? tglPulang : "" },
  };
}

/** A form that was sent once is emptied, not left out, when the patient leaves the programme. */
function prbBody({ prb_penyakit = null, prb }: SuratForm, sent: unknown): { formPRB: object } | null {
  if (!prb_penyakit && !(sent as LetterBody | undefined)?.formPRB) return null;
  const asked = readingsFor(prb_penyakit);
  const data = Object.fromEntries(
    READING_NAMES.map((name) => [name, (asked.includes(name) ? prb[name] : null) ?? null]),
  );
  return { formPRB: { kdStatusPRB: prb_penyakit, data } };
}

export async function suratBody(
  ctx: Context,
  sepCase: SepCase,
  { id, isian: form, petugas: user }: Wish<SuratForm>,
  noSep: string,
): Promise<LetterBody> {
  if (form.jenis === "rujukan") {
    const left = sepCase.stay && dateInZone(sepCase.stay.keluar_at ?? ctx.now(), ctx.cabang.zona);
    const sent = sepCase.held.find(({ jenis }) => jenis === "rujukan")?.isi as Flat | undefined;
    return {
      ...{
        noSep,
        user,
        tglRujukan: sent?.tglRujukan ?? left ?? sepCase.visit.tanggal,
        tglRencanaKunjungan: form.tanggal,
      },
      ...{
        ppkDirujuk: kodeOf(form.faskes),
        jnsPelayanan: form.rawat_inap ? "1" : "2",
        catatan: form.catatan ?? "",
      },
      ...{
        diagRujukan: form.diagnosa ?? "",
        tipeRujukan: form.tipe ?? "0",
        poliRujukan: form.tipe === "2" ? "" : kodeOf(form.poli_tujuan),
      },
    };
  }
  return {
    ...(form.jenis === "spri" ? { noKartu: requireCard(sepCase) } : { noSEP: noSep }),
    kodeDokter: mapped(await dpjpMapping.find(ctx, form.dokter_id), "Dokter pada surat").kode,
    poliKontrol: mapped(await poliRsMapping.find(ctx, form.poli_id), "Poli pada surat").kode,
    tglRencanaKontrol: form.tanggal,
    ...(form.jenis === "kontrol" && prbBody(form, sepCase.held.find(({ kunci }) => kunci === id)?.isi)),
    user,
  };
}
