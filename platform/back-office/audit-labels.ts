import { shortenText } from "../format";

export const AUDIT_ACTIONS: Record<string, string> = {
  view: "Membuka",
  "view.restricted": "Membuka data yang dibatasi",
  insert: "Menambah",
  update: "Mengubah",
  delete: "Menghapus",
  print: "Mencetak",
  export: "Mengekspor",
  approve: "Mendapat persetujuan supervisor",
  "approve.own": "Menyetujui pekerjaan sendiri",
  merge: "Menggabungkan",
  unmerge: "Membatalkan penggabungan",
  reopen: "Membuka kembali",
  reseal: "Menyegel ulang",
  import: "Mengimpor",
  download: "Mengunduh",
  refused: "Akses ditolak",
  login: "Masuk",
  logout: "Keluar",
  "login.failed": "Gagal masuk",
  unlock: "Membuka kunci layar",
  "unlock.failed": "Gagal membuka kunci",
  recover: "Memulihkan akun dari server",
  setting: "Mengubah pengaturan",
  "klinik.status": "Mengubah status klinik",
  "klinik.limit": "Operator membatasi modul",
  "plugin.on": "Mengaktifkan modul",
  "plugin.off": "Menonaktifkan modul",
};

/** The platform's own tables and details have English names. Plugins' are Indonesian already. */
const WORDS: Record<string, string> = {
  users: "pengguna",
  role: "peran",
  user_role: "peran pengguna",
  user_cabang: "cabang pengguna",
  login: "sesi",
  file: "berkas",
  share_link: "tautan berbagi",
  signed_document: "dokumen bertanda tangan",
  password_hash: "kata sandi",
  pin_hash: "PIN",
  granted: "izin ditambahkan",
  revoked: "izin dicabut",
  ip: "alamat IP",
  kind: "jenis",
  title: "judul",
  plugin: "modul",
  scope: "izin",
  screen: "layar",
};

export function inWords(name: string): string {
  return WORDS[name] ?? name.replaceAll("_", " ");
}

function show(value: unknown): string {
  const text = typeof value === "string" ? value : JSON.stringify(value ?? "kosong").replaceAll('"', "");
  return shortenText(text, 120);
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/** Of a setting with many entries, such as the menu, only those that changed. */
function describeSetting(key: string, before: unknown, after: unknown): string[] {
  if (!isRecord(after)) return [`${key}: ${show(before)} → ${show(after)}`];
  const earlier = isRecord(before) ? before : {};
  const facts = (value: unknown): string => JSON.stringify(Object.entries(value ?? {}).sort());
  return Object.keys({ ...earlier, ...after })
    .filter((entry) => facts(earlier[entry]) !== facts(after[entry]))
    .map((entry) => `${key} ${entry}: ${show(earlier[entry])} → ${show(after[entry])}`);
}

/** An entry's detail, one line per field. */
export function describeDetail(detail: Record<string, unknown> | null): string[] {
  const { before, after, version, key, method, params, ...rest } = detail ?? {};
  if (typeof key === "string") return describeSetting(key, before, after);
  if (isRecord(before) && isRecord(after))
    return Object.keys(after).map(
      (field) => `${inWords(field)}: ${show(before[field])} → ${show(after[field])}`,
    );
  const facts = Object.entries({ ...(isRecord(before) && before), ...rest });
  return facts
    .filter(([field, value]) => value !== null && !/(^|_)id$/.test(field))
    .map(([field, value]) => `${inWords(field)}: ${show(value)}`);
}
