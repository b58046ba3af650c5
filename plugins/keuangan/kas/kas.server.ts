import { invalid, outsideForm, screenAction, screenLoader, sql, type Context } from "@nadi/platform/server";
import type * as v from "valibot";
import { toAkunOption, type Akun, type AkunOption } from "../akun/schema";
import { saveWithLampiran, UPLOAD_LIMIT } from "../jurnal/lampiran.server";
import { loadJurnalPage, type JurnalPage } from "../jurnal/list.server";
import { assertOpen, requireWritable, storeJurnal, writableAkun, type Saved } from "../jurnal/write.server";
import { DAYS_FROM } from "../laporan/sums.server";
import { documentPath } from "../paths";
import { loadBagan, type Bagan } from "../pemetaan/resolve.server";
import { KasForm, type Arah, type KasAkun, type KasInput, type TransferForm } from "./schema";

/** The cash and bank accounts in use, with what they hold in these branches. */
export function listKasAkun(ctx: Context, cabangIds = [ctx.cabang.id]): Promise<KasAkun[]> {
  return sql(
    ctx.db,
    `select akun.id, nama, coalesce(saldo, 0)::bigint as saldo from akun
       left join (select akun_id, sum(debit - kredit) as saldo from ${DAYS_FROM}
                   where cabang_id = any(:cabangIds) and tanggal <= :from group by akun_id) sums on akun_id = akun.id
      where kelompok = 'kas' and aktif order by kode`,
    { cabangIds, from: ctx.today() },
  );
}

export function requireKas(bagan: Bagan, id: string, field: string): Akun {
  const akun = requireWritable(bagan, id, field);
  if (akun.kelompok !== "kas") throw invalid(field, "Pilih akun kas atau bank");
  return akun;
}

/** Money in or out of one cash or bank account, against any number of others. */
export async function recordKas(
  ctx: Context,
  jenis: Arah,
  { akun_kas_id, baris, ...head }: v.InferOutput<typeof KasInput>,
): Promise<Saved> {
  await assertOpen(ctx, head.tanggal);
  const bagan = await loadBagan(ctx);
  requireKas(bagan, akun_kas_id, "akun_kas_id");
  for (const [index, { akun_id }] of baris.entries()) {
    const field = `baris[${index}].akun_id`;
    if (requireWritable(bagan, akun_id, field).kelompok === "kas")
      throw invalid(field, "Antara kas dan bank, pakai Pindah Dana.");
  }
  const sign = jenis === "kas_masuk" ? 1 : -1;
  const total = baris.reduce((sum, { jumlah }) => sum + jumlah, 0);
  const against = baris.map((line) => ({ ...line, jumlah: -sign * line.jumlah }));
  return storeJurnal(ctx, bagan, {
    ...head,
    jenis,
    baris: [{ akun_id: akun_kas_id, jumlah: sign * total }, ...against],
  });
}

/** Banking cash, filling the petty cash, or a card or QRIS settlement that arrives less its fee. */
export async function transferFunds(ctx: Context, input: v.InferOutput<typeof TransferForm>): Promise<Saved> {
  const { tanggal, referensi, jumlah } = input;
  const fee = input.biaya_bank ?? 0;
  await assertOpen(ctx, tanggal);
  const bagan = await loadBagan(ctx);
  const [from, to] = [
    requireKas(bagan, input.dari_akun_id, "dari_akun_id"),
    requireKas(bagan, input.ke_akun_id, "ke_akun_id"),
  ];
  if (from.id === to.id) throw invalid("ke_akun_id", "Pilih akun yang lain");
  if (fee >= jumlah) throw invalid("biaya_bank", "Harus lebih kecil dari jumlahnya");
  return storeJurnal(ctx, bagan, {
    jenis: "transfer",
    tanggal,
    referensi,
    keterangan: input.keterangan ?? `${from.nama} ke ${to.nama}`,
    baris: [
      { akun_id: to.id, jumlah: jumlah - fee },
      { akun_id: bagan.akunOf("beban_bank").id, jumlah: fee },
      { akun_id: from.id, jumlah: -jumlah },
    ],
  });
}

export interface KasList {
  page: JurnalPage;
  kas: KasAkun[];
}

export async function loadKasList(
  ctx: Context,
  query: URLSearchParams,
  jenis: Arah | "transfer",
): Promise<KasList> {
  const page = await loadJurnalPage(ctx, query, jenis);
  return { page, kas: await listKasAkun(ctx, page.scope.cabangIds) };
}

export interface KasChoices {
  kas: KasAkun[];
  akun: AkunOption[];
}

export const kasFormLoader = screenLoader(async (ctx): Promise<KasChoices> => ({
  kas: await listKasAkun(ctx),
  akun: writableAkun(await loadBagan(ctx))
    .filter(({ kelompok }) => kelompok !== "kas")
    .map(toAkunOption),
}));

export function kasFormAction(jenis: Arah): ReturnType<typeof screenAction> {
  const save = outsideForm(KasForm, async (gate, { lampiran, ...input }) => {
    const saved = await saveWithLampiran(gate, lampiran, (ctx) => recordKas(ctx, jenis, input));
    return { message: `${saved.nomor} dibukukan.`, redirect: documentPath(saved) };
  });
  return screenAction({ save }, UPLOAD_LIMIT);
}
