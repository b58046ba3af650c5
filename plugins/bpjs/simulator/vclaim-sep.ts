import { findMember } from "./members";
import { DOKTER, FINGERPRINT_POLI, POLI_RS } from "./references";
import {
  listed,
  matches,
  ok,
  refused,
  takeOut,
  type Answer,
  type Asked,
  type Routes,
  type Row,
} from "./state";

const HOUR_MS = 3_600_000;
/** Every member has a referral to each of these, a week old. Its number is the poli, the card and P01. */
const REFERRED_TO = ["INT", "OBG", "BDM", "MAT"];
const AGE_IN_DAYS: Record<string, number> = { P01: 7, P99: 120 };

const dayAt = (hours: number): string => new Date(Date.now() + hours * HOUR_MS).toISOString().slice(0, 10);
const [WIB, WIT] = [7, 9];

/** The text at a dotted path, or a blank. */
export function at(row: unknown, path: string): string {
  const value = path.split(".").reduce((inner, key) => (inner as Row | undefined)?.[key], row);
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

const sepIn = ({ body }: Asked): Row => (body.request as { t_sep: Row }).t_sep;

function referralOf(nomor: string): Row | undefined {
  const [kode, noKartu, age] = [nomor.slice(0, 3), nomor.slice(3, 16), AGE_IN_DAYS[nomor.slice(16)]];
  if (!REFERRED_TO.includes(kode) || !age) return undefined;
  return {
    noKunjungan: nomor,
    tglKunjungan: dayAt(WIB - 24 * age),
    keluhan: "Keluhan menetap",
    peserta: { noKartu },
    diagnosa: { kode: "I10", nama: "Hipertensi esensial" },
    poliRujukan: { kode, nama: POLI_RS[kode] },
    provPerujuk: { kode: "9999U999", nama: "PUSKESMAS CONTOH LAIN" },
  };
}

const isWaived = ({ own }: Asked, noKartu: unknown, tglSep: unknown): boolean =>
  own.pengajuan.some(matches({ noKartu, tglSep, jnsPengajuan: "2", isApproved: true }));

function faultInBasis({ own }: Asked, sep: Row): string | undefined {
  const [poli, noRujukan, noSurat] = [
    at(sep, "poli.tujuan"),
    at(sep, "rujukan.noRujukan"),
    at(sep, "skdp.noSurat"),
  ];
  const letter = own.surat.find(matches({ noSuratKontrol: noSurat, noKartu: sep.noKartu }));
  if (sep.jnsPelayanan === "1") return letter?.jnsKontrol === "1" ? undefined : "Nomor SPRI tidak sesuai";
  if (!POLI_RS[poli]) return "Kode Poli Tidak Sesuai";
  if (poli === "IGD" || letter) return undefined;
  const referral = referralOf(noRujukan);
  if (!referral) return "Nomor Rujukan Tidak Ditemukan";
  if (at(referral, "tglKunjungan") < dayAt(WIB - 24 * 90)) return "Surat Rujukan sudah melebihi 90 hari";
  if (own.sep.some((one) => at(one, "rujukan.noRujukan") === noRujukan))
    return sep.assesmentPel ? undefined : "Nomor Surat Kontrol harus diisi";
  return at(referral, "poliRujukan.kode") === poli ? undefined : "Poli tujuan tidak sesuai rujukan";
}

function faultIn(asked: Asked, sep: Row): string | undefined {
  const { state, ppk, own } = asked;
  const [tglSep, poli, isStay] = [at(sep, "tglSep"), at(sep, "poli.tujuan"), sep.jnsPelayanan === "1"];
  if (!findMember(state, ppk, sep.noKartu)?.isActive) return "Peserta tidak aktif";
  if (tglSep > dayAt(WIT)) return "Tanggal SEP lebih dari tanggal hari ini";
  const isApproved = own.pengajuan.some(matches({ noKartu: sep.noKartu, tglSep, jnsPengajuan: "1" }));
  if (tglSep < dayAt(WIB - 24 * (isStay ? 3 : 1)) && !isApproved) return "SEP backdate belum disetujui";
  if (!DOKTER[at(sep, isStay ? "skdp.kodeDPJP" : "dpjpLayan")]) return "Kode Dokter DPJP tidak sesuai";
  const earlier = own.sep.filter(matches({ noKartu: sep.noKartu }));
  const twin = earlier.find((one) => one.tglSep === tglSep && at(one, "poli.tujuan") === poli);
  if (twin) return `Peserta telah mendapat Pelayanan pada tanggal ${tglSep} Dgn No.SEP ${at(twin, "noSep")}`;
  if (earlier.some((one) => one.jnsPelayanan === "1" && !one.tglPulang)) return "Peserta belum dipulangkan";
  if (FINGERPRINT_POLI.includes(poli) && !isWaived(asked, sep.noKartu, tglSep))
    return "Peserta belum validasi fingerprint";
  return faultInBasis(asked, sep);
}

function insert(asked: Asked): Answer {
  const { state, ppk, own } = asked;
  const sep = sepIn(asked);
  const fault = faultIn(asked, sep);
  if (fault) return refused(fault);
  // The clock keeps a restarted demo from giving a number twice.
  const noSep = `${ppk}${String(Date.now()).slice(-9, -3)}V${String(++state.serial % 10_000).padStart(4, "0")}`;
  own.sep.push({ ...sep, noSep, nama: findMember(state, ppk, sep.noKartu)?.nama });
  return ok({ sep: { noSep, tglSep: sep.tglSep } });
}

function change(asked: Asked, act: (sep: Row, given: Row) => string | undefined): Answer {
  const given = sepIn(asked);
  const sep = asked.own.sep.find(matches({ noSep: given.noSep }));
  const fault = sep ? act(sep, given) : "Data SEP Tidak Ditemukan";
  return fault ? refused(fault) : ok(given.noSep);
}

function lockOf({ state, own }: Asked, sep: Row): string | undefined {
  if (state.claims[at(sep, "noSep")]?.isSent) return "SEP sudah dalam proses verifikasi klaim";
  return own.rujukan.some(matches({ noSep: sep.noSep })) ? "SEP sudah dirujuk" : undefined;
}

const rowOf = (sep: Row): Row => ({
  ...{ noSep: sep.noSep, tglSep: sep.tglSep, noKartu: sep.noKartu, jnsPelayanan: sep.jnsPelayanan },
  ...{ nama: sep.nama, namaPeserta: sep.nama, ppkPelayanan: "FASKES SIMULASI", diagnosa: sep.diagAwal },
  tglPlgSep: sep.jnsPelayanan === "1" ? (sep.tglPulang ?? null) : sep.tglSep,
  noRujukan: at(sep, "rujukan.noRujukan"),
  kelasRawat: at(sep, "klsRawat.klsRawatHak"),
  poli: POLI_RS[at(sep, "poli.tujuan")] ?? "",
});

const between =
  (from = "", to = "") =>
  (sep: Row): boolean =>
    at(sep, "tglSep") >= from && at(sep, "tglSep") <= to;

/** A main diagnosis in chapter Z stays in verification, one in R is held, and any other is approved in full. */
function verdictOf(claim: Row): { status: string; words: string; approved: string } {
  const chapter = at(claim, "diagnosa")[0];
  if (chapter === "Z") return { status: "1", words: "Proses Verifikasi", approved: "0" };
  if (chapter === "R") return { status: "2", words: "Pending Verifikasi", approved: "0" };
  return { status: "3", words: "Klaim", approved: at(claim, "approved") || at(claim, "tariff") };
}

function claims({ state, own, params: [tglPlgSep, jnsPelayanan, status] }: Asked): Answer {
  const rows = own.sep
    .map(rowOf)
    .filter(matches({ tglPlgSep, jnsPelayanan }))
    .flatMap((sep) => {
      const claim = state.claims[at(sep, "noSep")];
      const verdict = claim?.isSent ? verdictOf(claim) : undefined;
      if (!claim || !verdict || verdict.status !== status) return [];
      const parts = Object.values((claim.tarif_rs ?? {}) as Row).map(Number);
      const biaya = {
        byTarifRS: String(parts.reduce((sum, part) => sum + part, 0)),
        byPengajuan: claim.tariff,
        byTarifGruper: claim.tariff,
        bySetujui: verdict.approved,
      };
      return {
        ...sep,
        noSEP: sep.noSep,
        peserta: { nama: sep.nama },
        status: verdict.words,
        noFPK: status === "3" ? `L${at(sep, "tglPlgSep").slice(2, 7).replace("-", "")}00${jnsPelayanan}` : "",
        Inacbg: { kode: claim.cbg },
        biaya,
      };
    });
  return listed(rows, "klaim");
}

export const vclaimSep: Routes = {
  "GET Rujukan/List/Peserta/*": ({ params: [card] }) =>
    listed(
      REFERRED_TO.map((poli) => referralOf(`${poli}${card}P01`)),
      "rujukan",
    ),
  "GET Rujukan/RS/List/Peserta/*": () => listed([]),
  "GET Rujukan/RS/*": () => refused("Rujukan Tidak Ada"),
  "GET Rujukan/*": ({ params: [nomor = ""] }) => {
    const rujukan = referralOf(nomor);
    return rujukan ? ok({ rujukan }) : refused("Rujukan Tidak Ada");
  },
  "GET Rujukan/JumlahSEP/*/*": ({ own, params: [, nomor] }) =>
    ok({ jumlahSEP: String(own.sep.filter((sep) => at(sep, "rujukan.noRujukan") === nomor).length) }),
  "POST SEP/2.0/insert": insert,
  "PUT SEP/2.0/update": (asked) =>
    change(asked, (sep, given) => lockOf(asked, sep) ?? void Object.assign(sep, given)),
  "DELETE SEP/2.0/delete": (asked) =>
    change(asked, (sep) => {
      if (asked.own.surat.some(matches({ noSepAsalKontrol: sep.noSep })))
        return "SEP sudah dibuatkan surat kontrol";
      return lockOf(asked, sep) ?? void takeOut(asked.own.sep, { noSep: sep.noSep });
    }),
  "PUT SEP/2.0/updtglplg": (asked) =>
    change(asked, (sep, given) => {
      const day = at(given, "tglPulang");
      if (day > dayAt(WIT) || day < at(sep, "tglSep")) return "Tanggal pulang tidak sesuai";
      if (given.statusPulang === "4" && at(given, "noSuratMeninggal").length < 5)
        return "No. surat meninggal minimal 5 karakter";
      return void Object.assign(sep, given);
    }),
  "POST Sep/pengajuanSEP": (asked) => {
    asked.own.pengajuan.push(sepIn(asked));
    return ok(sepIn(asked).noKartu);
  },
  "POST Sep/aprovalSEP": (asked) => {
    const { noKartu, tglSep } = sepIn(asked);
    const request = asked.own.pengajuan.find(matches({ noKartu, tglSep, jnsPengajuan: "2" }));
    if (request) request.isApproved = true;
    return request ? ok(noKartu) : refused("Pengajuan Tidak Ditemukan");
  },
  // A card that ends in 0 has had its finger scanned.
  "GET SEP/FingerPrint/Peserta/*/TglPelayanan/*": ({ params: [card = ""] }) =>
    ok(
      card.endsWith("0")
        ? { kode: "1", status: "Peserta telah melakukan validasi" }
        : { kode: "0", status: "Peserta belum melakukan validasi" },
    ),
  "GET SEP/FingerPrint/List/Peserta/TglPelayanan/*": ({ own, params: [tglSep] }) =>
    listed(
      own.sep
        .filter(matches({ tglSep }))
        .filter((sep) => at(sep, "noKartu").endsWith("0"))
        .map(({ noKartu, noSep }) => ({ noKartu, noSEP: noSep })),
    ),
  "GET Monitoring/Kunjungan/Tanggal/*/JnsPelayanan/*": ({ own, params: [tglSep, jnsPelayanan] }) =>
    listed(own.sep.filter(matches({ tglSep, jnsPelayanan })).map(rowOf), "sep"),
  "GET Monitoring/Klaim/Tanggal/*/JnsPelayanan/*/Status/*": claims,
  "GET monitoring/HistoriPelayanan/NoKartu/*/tglMulai/*/tglAkhir/*": ({ own, params: [noKartu, from, to] }) =>
    listed(own.sep.filter(matches({ noKartu })).filter(between(from, to)).map(rowOf), "histori"),
  "GET monitoring/JasaRaharja/JnsPelayanan/*/tglMulai/*/tglAkhir/*": ({
    own,
    params: [jnsPelayanan, from, to],
  }) =>
    listed(
      own.sep
        .filter(matches({ jnsPelayanan }))
        .filter(between(from, to))
        .filter((sep) => at(sep, "jaminan.lakaLantas") !== "0")
        .map((sep) => ({
          sep: { noSEP: sep.noSep, tglSEP: sep.tglSep, peserta: { nama: sep.nama } },
          jasaRaharja: {
            tglKejadian: at(sep, "jaminan.penjamin.tglKejadian"),
            ketStatusDijamin: "Dijamin",
            plafon: "20000000",
          },
        })),
      "jaminan",
    ),
};
