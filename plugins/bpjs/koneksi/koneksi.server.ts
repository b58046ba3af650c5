import type { PlainDate } from "@nadi/platform/format";
import {
  conflict,
  invalidFields,
  requireAllowedHost,
  seal,
  unseal,
  type Context,
} from "@nadi/platform/server";
import {
  KNOWN_HOSTS,
  SERVICES,
  type CredentialName,
  type Credentials,
  type Layanan,
} from "../client/services";
import type { Endpoint } from "../client/transport.server";
import { chooseMenu } from "./menu.server";
import type { KoneksiInput, KoneksiView } from "./schema";

export interface Koneksi extends Endpoint {
  kode_ppk: string;
  mulai: PlainDate;
}

type Stored = Omit<Koneksi, "credentials"> & { cabang_id: string; kredensial_secret: string };

const PURPOSE = "bpjs.koneksi";

/** Listeners ask on every event of every visit, so a transaction reads the table once. */
const readIn = new WeakMap<object, Stored[]>();

async function storedOf(ctx: Context): Promise<Stored[]> {
  const rows = readIn.get(ctx.db) ?? (await ctx.db("bpjs_koneksi").select<Stored[]>());
  readIn.set(ctx.db, rows);
  return rows.filter(({ cabang_id }) => cabang_id === ctx.cabang.id);
}

/** The day from which this branch sends to the service, if it is connected. */
export async function connectedSince(ctx: Context, layanan: Layanan): Promise<PlainDate | undefined> {
  return (await storedOf(ctx)).find((row) => row.layanan === layanan)?.mulai;
}

export async function findKoneksi(ctx: Context, layanan: Layanan): Promise<Koneksi | undefined> {
  const row = (await storedOf(ctx)).find((one) => one.layanan === layanan);
  if (!row) return undefined;
  const { alamat, kode_ppk, mulai, batas_ms, kredensial_secret } = row;
  return {
    layanan,
    alamat,
    kode_ppk,
    mulai,
    batas_ms,
    credentials: unseal<Credentials>(PURPOSE, kredensial_secret) ?? {},
  };
}

export async function requireKoneksi(ctx: Context, layanan: Layanan): Promise<Koneksi> {
  const koneksi = await findKoneksi(ctx, layanan);
  if (koneksi) return koneksi;
  throw conflict(
    `Cabang ini belum tersambung ke ${SERVICES[layanan].label}. Admin dapat mengisi kredensialnya di menu Integrasi.`,
  );
}

export async function viewKoneksi(ctx: Context, layanan: Layanan): Promise<KoneksiView> {
  const koneksi = await findKoneksi(ctx, layanan);
  if (!koneksi) return { layanan, saved: null, stored: [] };
  const { alamat, kode_ppk, mulai, batas_ms, credentials } = koneksi;
  return {
    layanan,
    saved: { alamat, kode_ppk, mulai, batas_detik: String(batas_ms / 1000) },
    stored: Object.keys(credentials) as CredentialName[],
  };
}

export async function saveKoneksi(ctx: Context, input: KoneksiInput): Promise<void> {
  const { layanan, kode_ppk, mulai } = input;
  const { required, optional = [] } = SERVICES[layanan];
  const alamat = input.alamat.replace(/\/+$/, "");
  requireAllowedHost(alamat, { known: KNOWN_HOSTS });
  const before = await findKoneksi(ctx, layanan);
  // Otherwise a changed address would be a way to read the stored credentials.
  const kept = before && new URL(before.alamat).origin === new URL(alamat).origin ? before.credentials : {};
  const credentials: Credentials = Object.fromEntries(
    [...required, ...optional].map((name) => [name, input[name] ?? kept[name]]),
  );
  const missing = required.filter((name) => !credentials[name]);
  const message = before ? "Isi lagi, karena alamatnya berubah" : "Wajib diisi";
  if (missing.length > 0) throw invalidFields(Object.fromEntries(missing.map((name) => [name, [message]])));
  const batas_ms = Math.round(Number(input.batas_detik) * 1000);
  await ctx
    .db("bpjs_koneksi")
    .insert({
      cabang_id: ctx.cabang.id,
      layanan,
      alamat,
      kode_ppk,
      mulai,
      batas_ms,
      kredensial_secret: seal(PURPOSE, credentials),
    })
    .onConflict(["klinik_id", "cabang_id", "layanan"])
    .merge();
  readIn.delete(ctx.db);
  if (!before)
    await chooseMenu(
      ctx,
      layanan,
      (await storedOf(ctx)).map((row) => row.layanan),
    );
}

export async function removeKoneksi(ctx: Context, layanan: Layanan): Promise<void> {
  await ctx.db("bpjs_koneksi").where({ cabang_id: ctx.cabang.id, layanan }).delete();
  readIn.delete(ctx.db);
}
