import { formatRupiah, type PlainDate } from "@nadi/platform/format";
import { defineSchedule, inCabang, type Context } from "@nadi/platform/server";
import * as v from "valibot";
import { code, openClient, route } from "../client/client.server";
import { defineBpjsOutbox, type BpjsOutbox } from "../kiriman/outbox.server";
import { connectedSince } from "../koneksi/koneksi.server";
import { FPK_PATH } from "../paths";
import { claimsQuery, openVisits, type KlaimRow } from "./month.server";
import { changeKlaim, findLocked, type Klaim } from "./row.server";
import { AWAITING } from "./schema";

/** The monitoring's statuses. */
const [PENDING, VERIFIED] = ["2", "3"];

const Listed = v.object({ noSEP: code });
const Verified = v.object({
  noSEP: code,
  noFPK: v.nullish(code, ""),
  biaya: v.object({ bySetujui: v.pipe(code, v.regex(/^\d+(\.0+)?$/), v.transform(Number)) }),
});
type Verified = v.InferOutput<typeof Verified>;

async function approve(ctx: Context, klaim: Klaim, { noFPK, biaya }: Verified): Promise<void> {
  const { kunjungan_id, tarif } = klaim;
  const disetujui = biaya.bySetujui;
  const words = `Disetujui ${formatRupiah(disetujui)}, FPK ${noFPK}`;
  if (disetujui <= (tarif ?? 0))
    return changeKlaim(
      ctx,
      kunjungan_id,
      { status: "approved", disetujui, no_fpk: noFPK, catatan: null },
      words,
    );
  const catatan = `${words}: di atas tarif di sini. Buka kembali, lalu kelompokkan seperti di E-Klaim.`;
  if (klaim.catatan !== catatan)
    await changeKlaim(ctx, kunjungan_id, { status: "dispute", catatan }, catatan);
}

async function record(ctx: Context, { id, no_sep }: KlaimRow, verdict?: Verified): Promise<void> {
  const klaim = await findLocked(ctx, id);
  if (klaim?.no_sep !== no_sep || !AWAITING.includes(klaim.status)) return;
  if (verdict) return approve(ctx, klaim, verdict);
  if (klaim.pernah_ditahan) return;
  const catatan = "Alasannya ada di berita acara verifikasi BPJS.";
  await changeKlaim(ctx, id, { status: "pending", pernah_ditahan: true, catatan }, "Pending menurut VClaim");
}

/** VClaim lists claims by day of leaving and kind of care. */
async function listAwaiting(ctx: Context): Promise<Map<string, KlaimRow[]>> {
  const rows = (await claimsQuery(ctx, openVisits(ctx))
    .whereIn("status", AWAITING)
    .orderBy("pulang")) as (KlaimRow & {
    pulang: PlainDate;
  })[];
  const byPath = new Map<string, KlaimRow[]>();
  for (const row of rows) {
    const path = route`Monitoring/Klaim/Tanggal/${row.pulang}/JnsPelayanan/${row.is_stay ? 1 : 2}/Status`;
    byPath.set(path, [...(byPath.get(path) ?? []), row]);
  }
  return byPath;
}

/** Its one subject is the branch. Each verdict is saved by itself, so an outage loses none. */
export const verdictOutbox: BpjsOutbox = defineBpjsOutbox({
  name: "bpjs.verifikasi",
  label: "Hasil verifikasi klaim",
  pathOf: () => FPK_PATH,
  async deliver(courier, about) {
    const client = await openClient(courier, "vclaim", about);
    for (const [path, claims] of await courier.transact(listAwaiting)) {
      const verified = await client.list(`${path}/${VERIFIED}`, Verified, "klaim");
      const pending = await client.list(`${path}/${PENDING}`, Listed, "klaim");
      for (const claim of claims) {
        const verdict = verified.find(({ noSEP, noFPK }) => noSEP === claim.no_sep && noFPK);
        if (verdict || pending.some(({ noSEP }) => noSEP === claim.no_sep))
          await courier.transact((ctx) => record(ctx, claim, verdict));
      }
    }
  },
});

export async function askVerdicts(ctx: Context): Promise<void> {
  if (!(await connectedSince(ctx, "vclaim"))) return;
  if (await claimsQuery(ctx, openVisits(ctx)).whereIn("status", AWAITING).first())
    await verdictOutbox.mark(ctx, ctx.cabang.id);
}

export const nightlyVerdicts = defineSchedule("bpjs.verifikasi-harian", "40 19 * * *", ({ transact }) =>
  transact(async (ctx) => {
    for (const cabang of ctx.branches) await askVerdicts(inCabang(ctx, cabang));
  }),
);
