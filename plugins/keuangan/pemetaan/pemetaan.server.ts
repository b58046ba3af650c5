import { listMetodeBayar } from "@nadi/master/contract.server";
import type { PlainDate } from "@nadi/platform/format";
import { invalid, sql, sqlOne, type Context } from "@nadi/platform/server";
import type * as v from "valibot";
import { usesOf } from "../akun/akun.server";
import { KELOMPOK } from "../akun/kelompok";
import { akunLabel } from "../akun/schema";
import { requireWritable, storeJurnal } from "../jurnal/write.server";
import { getPembukuan } from "../periode/pembukuan.server";
import { POS, POS_SECTIONS, SUSPENSE } from "./pos";
import { loadBagan, type Bagan } from "./resolve.server";
import type { PemetaanForm, PemetaanRow } from "./schema";

const OTHER_MODULES = "Dari modul lain";

/** Every `pos` that is listed or was ever posted, those without an account first. */
export async function listPemetaan(ctx: Context): Promise<PemetaanRow[]> {
  const { akunOf, pemetaan } = await loadBagan(ctx);
  const methods = await listMetodeBayar(ctx);
  const unlisted = await ctx
    .db("mutasi_total")
    .whereNotIn("pos", ["", ...POS.keys()])
    .distinct()
    .orderBy("pos")
    .pluck<string[]>("pos");
  function rowOf(
    bagian: string,
    pos: string,
    label: string,
    metode_bayar_id: string | null = null,
  ): PemetaanRow {
    const akun = akunOf(pos, metode_bayar_id);
    const isChosen = pemetaan.some((row) => row.pos === pos && row.metode_bayar_id === metode_bayar_id);
    const status = isChosen ? "diubah" : akun.id === akunOf(SUSPENSE).id ? "belum" : "bawaan";
    const kontrol = POS.get(pos)?.kontrol ?? false;
    return {
      id: pos + (metode_bayar_id ?? ""),
      bagian,
      pos,
      metode_bayar_id,
      label,
      akun_id: akun.id,
      akun: akunLabel(akun),
      status,
      kontrol,
    };
  }
  const listed = Object.entries(POS_SECTIONS).flatMap(([bagian, section]) =>
    Object.entries(section).flatMap(([pos, { label, metode = [] }]) => [
      ...(pos === SUSPENSE ? [] : [rowOf(bagian, pos, label)]),
      ...methods
        .filter(({ jenis }) => metode.includes(jenis))
        .map(({ id, nama }) => rowOf(bagian, pos, `Cara bayar: ${nama}`, id)),
    ]),
  );
  const rows = [...listed, ...unlisted.map((pos) => rowOf(OTHER_MODULES, pos, pos.replaceAll("_", " ")))];
  return [
    ...rows.filter(({ status }) => status === "belum"),
    ...rows.filter(({ status }) => status !== "belum"),
  ];
}

async function assertSuits(ctx: Context, bagan: Bagan, pos: string, akunId: string): Promise<void> {
  const akun = requireWritable(bagan, akunId, "akun_id");
  const { kelompok } = bagan.akunOf(pos);
  const isControl = POS.get(pos)?.kontrol;
  if (isControl || kelompok === "kas" || kelompok === "ekuitas") {
    if (akun.kelompok !== kelompok)
      throw invalid("akun_id", `Pilih akun dari kelompok ${KELOMPOK[kelompok]}.`);
  } else if (akun.kelompok === "kas" && POS.has(pos))
    throw invalid("akun_id", "Transaksi ini bukan kas atau bank.");
  if (!isControl) return;
  const { saldo } = await sqlOne<{ saldo: number }>(
    ctx.db,
    "select coalesce(sum(debit - kredit), 0)::bigint as saldo from mutasi_total where akun_id = ?",
    [akunId],
  );
  if (saldo !== 0 || usesOf(bagan, akunId).length > 0)
    throw invalid(
      "akun_id",
      "Akun ini harus sama dengan rinciannya, jadi pilih akun yang belum bersaldo dan belum dipetakan.",
    );
}

interface Stray {
  cabang_id: string;
  tanggal: PlainDate;
  akun_id: string;
  pos: string;
  jumlah: number;
}

/**
 * Moves what a `pos` left in the suspense account, or in its former control account, to where it now maps.
 * Suspense amounts move within their own month while that is open, so that each month's profit comes right.
 */
export async function moveStrayBalances(ctx: Context): Promise<void> {
  await getPembukuan(ctx, { lock: true });
  const bagan = await loadBagan(ctx);
  const sums = await sql<Stray>(
    ctx.db,
    `select cabang_id, akun_id, pos, max(hari) as tanggal, sum(debit - kredit)::bigint as jumlah
       from mutasi_harian, pembukuan p,
            greatest(case when akun_id = :suspense then tanggal else :today end, p.mulai, p.ditutup_sampai + 1) as hari
      where pos <> '' and (akun_id = :suspense or pos = any(:controls))
      group by cabang_id, akun_id, pos, date_trunc('month', hari) having sum(debit - kredit) <> 0 order by 4`,
    {
      suspense: bagan.akunOf(SUSPENSE).id,
      today: ctx.today(),
      controls: [...POS].flatMap(([pos, { kontrol }]) => (kontrol ? [pos] : [])),
    },
  );
  for (const { cabang_id, tanggal, akun_id, pos, jumlah } of sums) {
    const target = bagan.akunOf(pos);
    if (target.id === akun_id) continue;
    await storeJurnal(ctx, bagan, {
      jenis: "reklasifikasi",
      cabang_id,
      tanggal,
      keterangan: `${POS.get(pos)?.label ?? pos} dipindahkan ke ${akunLabel(target)}`,
      baris: [
        { akun_id: target.id, jumlah, pos },
        { akun_id, jumlah: -jumlah, pos },
      ],
    });
  }
}

/** Later events post to the new account. Earlier journals stay where they are. */
export async function setPemetaan(
  ctx: Context,
  { pos, metode_bayar_id, akun_id }: v.InferOutput<typeof PemetaanForm>,
): Promise<void> {
  await getPembukuan(ctx, { lock: true });
  const row = (await listPemetaan(ctx)).find(
    (each) => each.pos === pos && each.metode_bayar_id === metode_bayar_id,
  );
  if (!row) throw invalid("pos", "Jenis transaksi ini tidak dikenal.");
  const bagan = await loadBagan(ctx);
  const byDefault = metode_bayar_id
    ? bagan.akunOf(pos)
    : bagan.akun.find(({ bawaan }) => bawaan === POS.get(pos)?.akun);
  const wanted = akun_id ?? byDefault?.id;
  if (!wanted) throw invalid("akun_id", "Wajib dipilih");
  if (wanted !== row.akun_id || row.status === "belum") await assertSuits(ctx, bagan, pos, wanted);
  await ctx.db("pemetaan_akun").where({ pos, metode_bayar_id }).delete();
  if (wanted !== byDefault?.id)
    await ctx.db("pemetaan_akun").insert({ pos, metode_bayar_id, akun_id: wanted });
  await moveStrayBalances(ctx);
}
