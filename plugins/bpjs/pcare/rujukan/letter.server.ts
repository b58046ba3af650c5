import { isDeepStrictEqual } from "node:util";
import { getKunjungan } from "@nadi/kunjungan/contract.server";
import type { Context } from "@nadi/platform/server";
import { listHeld, type Held } from "../../kiriman/ledger.server";
import { getExtras } from "../form/extras.server";
import { NO_TACC, rujukLanjut, type KunjunganBody } from "../kirim/bodies.server";
import { pcareOutbox } from "../kirim/deliver.server";
import type { Rujukan } from "./schema";

export interface Referral {
  nomor: string;
  sent: KunjunganBody;
  rujukan: Rujukan;
  diagnosa: string[];
}

function isAsSent(rujukan: Rujukan, sent: KunjunganBody): boolean {
  const remark = (sent.rujukLanjut?.khusus as { catatan: string } | null | undefined)?.catatan;
  return (
    sent.rujukLanjut !== null &&
    isDeepStrictEqual(sent.rujukLanjut, rujukLanjut(rujukan, remark)) &&
    sent.kdTacc === Number(rujukan.tacc ?? NO_TACC)
  );
}

/** The referral that PCare holds, unless a change to it is still on its way there. */
export async function findReferral(ctx: Context, kunjunganId: string): Promise<Referral | undefined> {
  const held = (await listHeld(ctx, kunjunganId)).find(({ jenis }) => jenis === "kunjungan") as
    Held<KunjunganBody> | undefined;
  const { rujukan } = await getExtras(ctx, kunjunganId);
  if (held?.status !== "sent" || !held.nomor || !rujukan || !isAsSent(rujukan, held.isi)) return undefined;
  if ((await getKunjungan(ctx, kunjunganId)).cara_pulang !== "rujuk") return undefined;
  const delivery = await pcareOutbox.find(ctx, kunjunganId);
  if (delivery?.status === "pending" && delivery.attempts === 0) return undefined;
  const codes = [held.isi.kdDiag1, held.isi.kdDiag2, held.isi.kdDiag3].filter((kode) => kode !== null);
  const named = await ctx
    .db("diagnosa")
    .where({ kunjungan_id: kunjunganId })
    .select<{ kode: string; nama: string }[]>("kode", "nama");
  const diagnosa = codes.map((kode) => `${kode} ${named.find((row) => row.kode === kode)?.nama ?? ""}`);
  return { nomor: held.nomor, sent: held.isi, rujukan, diagnosa };
}
