import { findMember, statusOf } from "./members";
import { ok, type Answer, type Asked, type SimulatedService } from "./state";
import { vclaimLetters } from "./vclaim-letters";
import { vclaimLists } from "./vclaim-lists";
import { vclaimSep } from "./vclaim-sep";

/** Any other card is entitled to class 2. */
const THIRD_CLASS = "0000004";

function peserta({ state, ppk, params: [nomor] }: Asked): Answer {
  const member = findMember(state, ppk, nomor);
  if (!member) return { code: 201, message: "Data Peserta Tidak Ditemukan" };
  const { noKartu, nik, nama, sex, tglLahir, provider, isActive } = member;
  return ok({
    peserta: {
      ...{
        noKartu,
        nik,
        nama,
        sex,
        tglLahir,
        provUmum: provider,
        tglTMT: "2015-01-01",
        tglTAT: "2050-01-01",
      },
      statusPeserta: { kode: isActive ? "0" : "21", keterangan: statusOf(member) },
      hakKelas: noKartu.startsWith(THIRD_CLASS)
        ? { kode: "3", keterangan: "KELAS III" }
        : { kode: "2", keterangan: "KELAS II" },
      jenisPeserta: { kode: "13", keterangan: "PEGAWAI SWASTA" },
      mr: { noMR: null, noTelepon: null },
      informasi: { dinsos: null, noSKTM: null, prolanisPRB: null },
    },
  });
}

export const vclaim: SimulatedService = {
  envelope: "metaData",
  hasTextCodes: true,
  routes: {
    "GET Peserta/nokartu/*/tglSEP/*": peserta,
    "GET Peserta/nik/*/tglSEP/*": peserta,
    ...vclaimLists,
    ...vclaimSep,
    ...vclaimLetters,
  },
};
