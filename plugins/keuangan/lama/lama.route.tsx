import { id, optional, text } from "@nadi/platform/schema";
import {
  form,
  ListQuery,
  paginate,
  readQuery,
  screenAction,
  screenLoader,
  whereContains,
} from "@nadi/platform/server";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { akunLabel } from "../akun/schema";
import { loadBagan } from "../pemetaan/resolve.server";
import { openingDay } from "../saldo-awal/saldo-awal.server";
import { DokumenPage } from "./dokumen-page";
import {
  addDokumenLama,
  cancelDokumenLama,
  cancelPelunasanLama,
  settleDokumenLama,
  settlingAkun,
} from "./lama.server";
import { ListPage } from "./list-page";
import { dokumenLamaQuery, getDokumenLama, listMutasiLama } from "./read.server";
import { BatalLamaForm, DokumenLamaForm, PelunasanLamaForm, type DokumenLama } from "./schema";

const Query = v.object({ ...ListQuery.entries, q: optional(text()), dokumen: optional(id()) });
const SETTINGS = { permission: "keuangan.settings" };

export const loader = screenLoader(async (ctx, { query }) => {
  const input = readQuery(Query, query);
  if (input.dokumen) {
    const dokumen = await getDokumenLama(ctx, input.dokumen);
    const akun = settlingAkun(await loadBagan(ctx), dokumen.pos).map((each) => ({
      value: each.id,
      label: each.kelompok === "kas" ? akunLabel(each) : `Tanpa uang: ${akunLabel(each)}`,
    }));
    return { one: { dokumen, akun, mutasi: await listMutasiLama(ctx, dokumen.id) } };
  }
  const rows = dokumenLamaQuery(ctx);
  if (input.q) whereContains(rows, ["pihak", "nomor"], input.q);
  const sort = { pihak: "pihak", tanggal: "tanggal", sisa: "sisa" };
  const { data, total } = await paginate<DokumenLama>(rows, input, { sort });
  return { list: { rows: data, total, opening: await openingDay(ctx) } };
});

export const action = screenAction({
  add: form(
    DokumenLamaForm,
    async (ctx, input) => {
      await addDokumenLama(ctx, input);
      return { message: `${input.nomor} masuk saldo awal.` };
    },
    SETTINGS,
  ),
  cancel: form(
    BatalLamaForm,
    async (ctx, input) => {
      await cancelDokumenLama(ctx, input.id, input.alasan);
      return { message: "Dokumen dibatalkan." };
    },
    SETTINGS,
  ),
  settle: form(PelunasanLamaForm, async (ctx, input) => ({
    message: `${await settleDokumenLama(ctx, input)} dibukukan.`,
  })),
  unsettle: form(BatalLamaForm, async (ctx, input) => {
    await cancelPelunasanLama(ctx, input.id, input.alasan);
    return { message: "Pelunasan dibatalkan." };
  }),
});

export default function DokumenLamaScreen(): ReactElement {
  const { one, list } = useLoaderData<typeof loader>();
  return one ? <DokumenPage {...one} /> : <ListPage {...list} />;
}
