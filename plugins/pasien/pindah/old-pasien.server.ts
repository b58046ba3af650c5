import { cutText, normalizeText, type PlainDate } from "@nadi/platform/format";
import { invalid, oldDate, oldText, type Link, type OldRow } from "@nadi/platform/server";
import * as v from "valibot";
import type { NewPasien } from "../contract";
import { FullPasienInput } from "../pasien/schema";
import type { Temuan } from "../periksa/schema";

export interface OldPasien {
  input: NewPasien & { no_rm: string };
  temuan: Temuan[];
  /** A card of another guarantor than BPJS. */
  kartu?: { penjamin_id: string; no_kartu: string };
  /** To recognise the patient in a later move. */
  data: OldRow;
}

type Field = keyof typeof FullPasienInput.entries;
type Codes = [RegExp, string][];

const AGAMA: Codes = [
  [/^islam/, "1"],
  [/^(kristen|protestan)/, "2"],
  [/^kath?olik/, "3"],
  [/^hindu/, "4"],
  [/^bud/, "5"],
  [/^kong/, "6"],
  [/^kepercayaan/, "7"],
  [/./, "8"],
];
const PENDIDIKAN: Codes = [
  [/^t[sk]$/, "0"],
  [/^sd$/, "1"],
  [/^smp$/, "2"],
  [/^(sma|slta)/, "3"],
  [/^d[123]$/, "4"],
  [/^d4$/, "5"],
  [/^s1$/, "6"],
  [/^s2$/, "7"],
  [/^s3$/, "8"],
];
const PEKERJAAN: Codes = [
  [/^(tidak|belum) bekerja/, "0"],
  [/^(pns|asn)\b/, "1"],
  [/\b(tni|polri|polisi)\b/, "2"],
  [/bumn/, "3"],
  [/swasta|wirausaha/, "4"],
  [/./, "5"],
];
// JANDA and DUDHA do not tell divorce from death, so they have no code.
const STATUS_KAWIN: Codes = [
  [/^(belum menikah|jomblo|single)$/, "1"],
  [/^menikah$/, "2"],
];
const HUBUNGAN: Codes = [
  [/^(ayah|ibu)$/, "orang-tua"],
  [/^(istri|suami)$/, "pasangan"],
  [/^anak$/, "anak"],
  [/^saudara$/, "saudara"],
  [/^lain/, "lainnya"],
];
const KELAMIN: Codes = [
  [/^(l|laki.*|pria)$/, "L"],
  [/^(p|perempuan|wanita)$/, "P"],
];

/** What Khanza's form puts in an address field that nobody filled. */
const PLACEHOLDER = /^(alamat|kelurahan|kecamatan|kabupaten|propinsi)$/i;
const UNKNOWN_BIRTH = "1900-01-01";

function codeOf(codes: Codes, text = ""): string | undefined {
  return codes.find(([pattern]) => pattern.test(normalizeText(text)))?.[1];
}

function address(...parts: (string | undefined)[]): string {
  return parts.filter((part) => part && !PLACEHOLDER.test(part)).join(", ");
}

/** The values that the patient's form would take. The others are left out, so that none costs the patient. */
function sound(values: Partial<Record<Field, string>>, onFault: (field: Field) => void): Partial<NewPasien> {
  const entries = Object.entries(values).map(([field, value]): [string, unknown] => {
    const parsed = v.safeParse(FullPasienInput.entries[field as Field], value);
    if (!parsed.success) onFault(field as Field);
    return [field, parsed.success ? parsed.output : null];
  });
  return Object.fromEntries(entries);
}

function birthOf(row: OldRow, today: PlainDate, temuan: Temuan[]): Pick<NewPasien, "tgl_lahir" | "umur"> {
  const tgl_lahir = oldDate(row.tgl_lahir);
  if (tgl_lahir && tgl_lahir <= today) return { tgl_lahir };
  const umur = Number(/^(\d{1,3}) ?th/i.exec(row.umur ?? "")?.[1]);
  const isAge = umur > 0 && umur <= 130;
  const instead = isAge ? "Diperkirakan dari umurnya." : "Sementara diisi 1 Januari 1900.";
  temuan.push({
    jenis: "lahir",
    uraian: `Tanggal lahir di sistem lama: ${row.tgl_lahir ?? "kosong"}. ${instead}`,
  });
  return isAge ? { umur } : { tgl_lahir: UNKNOWN_BIRTH };
}

export interface Surroundings {
  today: PlainDate;
  penjamin: Link | undefined;
  /** The name behind a column's code. */
  nameOf: (column: string) => string | undefined;
}

function valuesOf(row: OldRow, { penjamin, nameOf }: Surroundings): Partial<Record<Field, string>> {
  const jenis = penjamin?.data.jenis;
  // Patients who last paid for themselves often still have their card in this column.
  const isBpjs = jenis === "bpjs" || ((jenis ?? "umum") === "umum" && /^0\d{12}$/.test(row.no_peserta ?? ""));
  return {
    nama: row.nm_pasien?.replace(/\s+/g, " "),
    nik: row.no_ktp,
    no_bpjs: isBpjs ? row.no_peserta : undefined,
    telepon: row.no_tlp?.replace(/^0+$/, "").replace(/^8\d{8,11}$/, "0$&"),
    alamat: address(row.alamat, ...["kd_kel", "kd_kec", "kd_kab", "kd_prop"].map(nameOf)),
    tempat_lahir: row.tmp_lahir,
    nama_ibu: row.nm_ibu,
    gol_darah: row.gol_darah?.toUpperCase(),
    email: row.email,
    agama: codeOf(AGAMA, row.agama),
    pendidikan: codeOf(PENDIDIKAN, row.pnd),
    pekerjaan: codeOf(PEKERJAAN, row.pekerjaan),
    status_kawin: codeOf(STATUS_KAWIN, row.stts_nikah),
    suku: nameOf("suku_bangsa"),
    bahasa: nameOf("bahasa_pasien"),
    pj_nama: row.namakeluarga,
    pj_hubungan: codeOf(HUBUNGAN, row.keluarga),
    pj_alamat: address(row.alamatpj, row.kelurahanpj, row.kecamatanpj, row.kabupatenpj, row.propinsipj),
  };
}

/** Only a row without a record number, or with nobody in it, is refused. Anything else that is wrong becomes a finding. */
export function readOldPasien(row: OldRow, around: Surroundings): OldPasien {
  const no_rm = oldText(row, "no_rkm_medis");
  if (!row.nm_pasien && !row.tgl_lahir)
    throw invalid("nama", "Baris ini tidak berisi nama maupun tanggal lahir");
  const temuan: Temuan[] = [];
  const values = valuesOf(row, around);
  const fields = sound(values, (field) => {
    const uraian = `Isi ${field.replace("_", " ")} di sistem lama tidak dapat dipakai: ${values[field] ?? "kosong"}`;
    if (field === "nik") temuan.push({ jenis: "nik", uraian: `NIK di sistem lama rusak: ${row.no_ktp}` });
    else temuan.push({ jenis: "lain", uraian: cutText(uraian, 1000) });
  });
  const sex = codeOf(KELAMIN, row.jk) as "L" | "P" | undefined;
  if (!sex) temuan.push({ jenis: "lain", uraian: "Jenis kelamin tidak tercatat di sistem lama." });
  // A woman's NIK has 40 added to her day of birth.
  const jenis_kelamin = sex ?? (Number(fields.nik?.slice(6, 8)) > 40 ? "P" : "L");
  const { penjamin } = around;
  const hasCard = penjamin && ["asuransi", "perusahaan"].includes(penjamin.data.jenis ?? "");
  return {
    input: {
      ...fields,
      ...birthOf(row, around.today, temuan),
      no_rm,
      nama: fields.nama ?? "Tanpa Nama",
      jenis_kelamin,
      keterangan_kelamin: sex ? null : "0",
    },
    temuan,
    kartu:
      hasCard && row.no_peserta && row.no_peserta !== "0"
        ? { penjamin_id: penjamin.id, no_kartu: row.no_peserta.slice(0, 60) }
        : undefined,
    data: { nama: row.nm_pasien, lahir: row.tgl_lahir },
  };
}
