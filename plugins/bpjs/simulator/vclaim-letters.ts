import { DOKTER, POLI_RS, RUMAH_SAKIT } from "./references";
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
import { at } from "./vclaim-sep";

const numberFor = ({ state, ppk }: Asked, letter: string): string =>
  `${ppk}${String(Date.now()).slice(-9, -3)}${letter}${String(++state.serial % 10_000).padStart(4, "0")}`;

const isUsed = ({ own }: Asked, nomor: string): boolean =>
  own.sep.some((sep) => at(sep, "skdp.noSurat") === nomor);

function addLetter(asked: Asked, jnsKontrol: "1" | "2"): Answer {
  const given = asked.body.request as Row;
  const sep = asked.own.sep.find(matches({ noSep: given.noSEP }));
  if (jnsKontrol === "2" && !sep) return refused("Data SEP Tidak Ditemukan");
  if (sep && at(given, "tglRencanaKontrol") <= at(sep, "tglSep"))
    return refused("Tanggal kontrol harus setelah tanggal SEP");
  if (!DOKTER[at(given, "kodeDokter")]) return refused("Jadwal dokter tidak tersedia");
  const nomor = numberFor(asked, "K");
  asked.own.surat.push({
    ...given,
    ...{ noSuratKontrol: nomor, jnsKontrol, poliTujuan: given.poliKontrol },
    ...{ noKartu: given.noKartu ?? sep?.noKartu, noSepAsalKontrol: given.noSEP },
  });
  return ok(jnsKontrol === "1" ? { noSPRI: nomor } : { noSuratKontrol: nomor });
}

function changeLetter(asked: Asked): Answer {
  const given = asked.body.request as Row;
  const nomor = at(given, "noSuratKontrol") || at(given, "noSPRI");
  const letter = asked.own.surat.find(matches({ noSuratKontrol: nomor }));
  if (!letter) return refused("Data Tidak Ditemukan");
  if (isUsed(asked, nomor)) return refused("Surat sudah terbit SEP");
  Object.assign(letter, given, { poliTujuan: given.poliKontrol });
  return ok({ noSuratKontrol: nomor });
}

const referralIn = ({ body }: Asked): Row => (body.request as { t_rujukan: Row }).t_rujukan;
const removed = (wasThere: boolean): Answer => (wasThere ? ok() : refused("Data Tidak Ditemukan"));

export const vclaimLetters: Routes = {
  "POST RencanaKontrol/insert": (asked) => addLetter(asked, "2"),
  "POST RencanaKontrol/InsertSPRI": (asked) => addLetter(asked, "1"),
  "PUT RencanaKontrol/Update": changeLetter,
  "PUT RencanaKontrol/UpdateSPRI": changeLetter,
  "POST RencanaKontrol/v2/Insert": (asked) => addLetter(asked, "2"),
  "PUT RencanaKontrol/v2/Update": changeLetter,
  "GET RencanaKontrol/noSuratKontrol/*": ({ own, params: [noSuratKontrol] }) => {
    const letter = own.surat.find(matches({ noSuratKontrol }));
    if (!letter) return refused("Data Tidak Ditemukan");
    return ok({
      ...letter,
      sep: letter.jnsKontrol === "2" ? { peserta: { noKartu: letter.noKartu } } : null,
    });
  },
  "DELETE RencanaKontrol/Delete": (asked) => {
    const noSuratKontrol = at(asked.body, "request.t_suratkontrol.noSuratKontrol");
    return isUsed(asked, noSuratKontrol)
      ? refused("Surat sudah terbit SEP")
      : removed(takeOut(asked.own.surat, { noSuratKontrol }));
  },
  "GET RencanaKontrol/ListRencanaKontrol/Bulan/*/Tahun/*/Nokartu/*/filter/*": ({
    own,
    params: [month, year, noKartu],
  }) =>
    listed(
      own.surat
        .filter(matches({ noKartu }))
        .filter((letter) => at(letter, "tglRencanaKontrol").startsWith(`${year}-${month}`)),
    ),
  "GET RencanaKontrol/JadwalPraktekDokter/JnsKontrol/*/KdPoli/*/TglRencanaKontrol/*": ({
    params: [, poli = ""],
  }) =>
    listed(
      POLI_RS[poli]
        ? Object.entries(DOKTER).map(([kodeDokter, namaDokter]) => ({ kodeDokter, namaDokter }))
        : [],
    ),
  "POST Rujukan/2.0/insert": (asked) => {
    const given = referralIn(asked);
    if (!asked.own.sep.some(matches({ noSep: given.noSep }))) return refused("Data SEP Tidak Ditemukan");
    if (given.tipeRujukan !== "2" && !RUMAH_SAKIT[at(given, "ppkDirujuk")])
      return refused("PPK dirujuk tidak sesuai");
    const noRujukan = numberFor(asked, "B");
    asked.own.rujukan.push({ ...given, noRujukan });
    return ok({ rujukan: { noRujukan } });
  },
  "PUT Rujukan/2.0/Update": (asked) => {
    const given = referralIn(asked);
    const referral = asked.own.rujukan.find(matches({ noRujukan: given.noRujukan }));
    return referral ? ok(Object.assign(referral, given).noRujukan) : refused("Data Tidak Ditemukan");
  },
  "DELETE Rujukan/delete": (asked) =>
    removed(takeOut(asked.own.rujukan, { noRujukan: referralIn(asked).noRujukan })),
  "GET Rujukan/Keluar/List/tglMulai/*/tglAkhir/*": ({ own, params: [from = "", to = ""] }) =>
    listed(own.rujukan.filter((row) => at(row, "tglRujukan") >= from && at(row, "tglRujukan") <= to)),
};
