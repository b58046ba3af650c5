import { randomBytes } from "node:crypto";
import {
  defineListExport,
  defineMasterList,
  explainConstraint,
  invalid,
  invalidFields,
  orNotFound,
  RecordModel,
  requireAllowedHost,
  seal,
  unseal,
  type Context,
} from "@nadi/platform/server";
import { META } from "../kirim/whatsapp.server";
import manifest from "../manifest";
import {
  AkunForm,
  JENIS_AKUN,
  type Akun,
  type AkunInput,
  type Kredensial,
  type Pengaturan,
  type Sender,
} from "./schema";

class AkunModel extends RecordModel {
  static override tableName = "akun_pengirim";

  nama!: string;
  jenis!: string;
  per_menit!: number;
  pengaturan!: Pengaturan;
  kredensial_secret!: string;
  aktif!: boolean;
}

const PURPOSE = "crm.akun";
const COLUMNS = ["id", "version", "aktif", "nama", "jenis", "per_menit", "pengaturan", "templat"];
const DEFAULT_PER_MINUTE = 30;

const REQUIRED = {
  manual: [],
  whatsapp: ["alamat", "phone_number_id", "waba_id", "token", "app_secret"],
  email: ["host", "port", "keamanan", "dari"],
} as const;

export async function getSender(ctx: Context, id: string): Promise<Sender> {
  const { kredensial_secret, ...akun } = await orNotFound<Akun & { kredensial_secret: string }>(
    ctx
      .db("akun_pengirim")
      .where({ id })
      .select(...COLUMNS, "kredensial_secret"),
    "Akun pengirim tidak ditemukan.",
  );
  return { ...akun, kredensial: unseal<Kredensial>(PURPOSE, kredensial_secret) ?? {} };
}

export async function listActiveAkun(
  ctx: Context,
): Promise<Pick<Akun, "id" | "nama" | "jenis" | "templat">[]> {
  return ctx
    .db("akun_pengirim")
    .where({ aktif: true })
    .orderBy("nama")
    .select("id", "nama", "jenis", "templat");
}

function kredensialOf({ alamat, host, token, app_secret, sandi }: AkunInput, before?: Sender): Kredensial {
  // A stored secret is never sent on to a server that it was not typed for.
  const isSameServer = before?.pengaturan.alamat === alamat && before.pengaturan.host === host;
  const kept = isSameServer ? before.kredensial : {};
  return {
    token: token ?? kept.token,
    sandi: sandi ?? kept.sandi,
    app_secret: app_secret ?? before?.kredensial.app_secret,
    verify_token: before?.kredensial.verify_token ?? randomBytes(16).toString("hex"),
  };
}

export const akunList = defineMasterList({
  noun: "Akun pengirim",
  model: AkunModel,
  schema: AkunForm,
  query: (ctx) => ctx.db("akun_pengirim").select<Akun[]>(COLUMNS),
  search: ["nama"],
  sort: { nama: "nama" },
  async toColumns(ctx, input, id) {
    const { nama, jenis, per_menit, alamat, phone_number_id, waba_id, host, port, keamanan, pengguna, dari } =
      input;
    const before = id ? await getSender(ctx, id) : undefined;
    if (before && before.jenis !== jenis)
      throw invalid("jenis", "Jenis akun tidak dapat diubah. Tambahkan akun baru.");
    const kredensial = kredensialOf(input, before);
    const needed = [...REQUIRED[jenis], ...(pengguna ? (["sandi"] as const) : [])];
    const missing = needed.filter((field) => !{ ...input, ...kredensial }[field]);
    if (missing.length > 0)
      throw invalidFields(Object.fromEntries(missing.map((field) => [field, ["Wajib diisi"]])));
    if (jenis === "whatsapp") requireAllowedHost(alamat ?? "", META);
    if (jenis === "email") requireAllowedHost(`smtp://${host}:${port}`, { field: "host" });
    return {
      nama,
      jenis,
      per_menit: per_menit ?? DEFAULT_PER_MINUTE,
      pengaturan: { alamat, phone_number_id, waba_id, host, port, keamanan, pengguna, dari },
      kredensial_secret: seal(PURPOSE, kredensial),
    };
  },
});

export const akunContributions = [
  explainConstraint("akun_pengirim_nama", "Akun dengan nama ini sudah ada.", "nama"),
  defineListExport(akunList, {
    manifest,
    screen: "/crm/akun",
    columns: {
      nama: "Nama",
      jenis: { label: "Jenis", labels: JENIS_AKUN },
      per_menit: { label: "Pesan per menit", kind: "number" },
    },
  }),
];
