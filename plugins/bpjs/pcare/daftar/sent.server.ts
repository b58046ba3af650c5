import type { PlainDate } from "@nadi/platform/format";
import { id } from "@nadi/platform/schema";
import {
  conflict,
  deliverySql,
  form,
  listDocuments,
  screenAction,
  screenLoader,
  type Context,
} from "@nadi/platform/server";
import { getKunjungan } from "@nadi/kunjungan/contract.server";
import type { Knex } from "knex";
import * as v from "valibot";
import { markVisit } from "../../kiriman/follow.server";
import type { DeliveryState } from "../../kiriman/status";
import { connectedSince } from "../../koneksi/koneksi.server";
import { dayOf, memberVisits } from "../../kunjungan/day.server";
import { joinMapping } from "../../pemetaan/pemetaan.server";
import { pcareOutbox } from "../kirim/deliver.server";
import { servicesOf } from "../layanan.server";
import { obatMapping, tindakanMapping } from "../mappings.server";

export type SentKind = "pendaftaran" | "kunjungan" | "obat" | "tindakan";

export interface SentRow extends DeliveryState {
  id: string;
  kunjungan_id: string;
  no_antrean: string;
  nama: string;
  no_rm: string;
  poli_nama: string;
  /** The doctor, the outcome, the drug or the procedure. */
  rincian: string | null;
  kode: string | null;
  nomor: string | null;
  held: "unsure" | "changing" | "sent" | "adopted" | null;
}

export type SentPage = Awaited<ReturnType<typeof listDocuments<SentRow>>> & {
  kind: SentKind;
  tanggal: PlainDate;
  isConnected: boolean;
};

/** For each kind: its joins onto the visit, and SQL for the row's id, words, code and key in `bpjs_kiriman`. */
const KINDS: Record<SentKind, { joins: string; id: string; rincian: string; kode: string; kunci: string }> = {
  pendaftaran: {
    joins: "join pasien on pasien.id = k.pasien_id",
    id: "k.id",
    rincian: "k.dokter_nama",
    kode: "pasien.no_bpjs",
    kunci: "''",
  },
  kunjungan: {
    joins: `join catatan on catatan.kunjungan_id = k.id and catatan.status = 'signed' and k.kegiatan_sehat is null
            left join bpjs_pcare extra on extra.kunjungan_id = k.id`,
    id: "k.id",
    rincian: "k.dokter_nama",
    kode: "case when k.cara_pulang = 'rujuk' then coalesce(extra.rujukan->>'faskes_nama', 'Belum dipilih') end",
    kunci: "''",
  },
  obat: {
    joins: `cross join lateral (
              select item.* from resep join resep_item item on item.resep_id = resep.id
               where resep.kunjungan_id = k.id and resep.status = 'handed_over'
                 and item.status = 'active' and not item.luar and item.qty > item.qty_kembali offset 0) item
            ${joinMapping(obatMapping, "item.varian_id")}`,
    id: "item.id",
    rincian: "concat(item.nama, ' × ', ceil(item.qty - item.qty_kembali))",
    kode: "coalesce(map.kode, 'Non-DPHO')",
    kunci: "item.id::text",
  },
  tindakan: {
    joins: `cross join lateral (${servicesOf("k.id")}) t
            ${joinMapping(tindakanMapping, "t.tarif_id")}`,
    id: "t.id",
    rincian: "t.nama",
    kode: "coalesce(map.kode, 'Belum dipetakan')",
    kunci: "t.id::text",
  },
};

function sentRows(ctx: Context, kind: SentKind, tanggal: PlainDate): Knex.QueryBuilder {
  const { joins, id: rowId, rincian, kode, kunci } = KINDS[kind];
  const visits = memberVisits(ctx, tanggal).whereNot("k.poli_jenis", "rawat_inap");
  // The offset makes it start from the day's visits, and not from all years in the order of their ids.
  return ctx.db
    .from(ctx.db.raw("(? offset 0) as k", [visits]))
    .joinRaw(joins)
    .joinRaw(
      `left join bpjs_kiriman held on held.subject = k.id and held.jenis = ? and held.kunci = ${kunci}`,
      [kind],
    )
    .joinRaw(`left join lateral ${deliverySql(pcareOutbox.name, "k")} o on true`)
    .select(
      "k.id as kunjungan_id",
      "k.no_antrean",
      "k.nama",
      "k.no_rm",
      "k.poli_nama",
      "held.nomor",
      "held.status as held",
      "o.status",
      "o.message",
    )
    .select(ctx.db.raw(`${rowId} as id, ${rincian} as rincian, ${kode} as kode`));
}

export function sentLoader(kind: SentKind): ReturnType<typeof screenLoader<SentPage>> {
  return screenLoader(async (ctx, { query }) => {
    const tanggal = dayOf(ctx, query);
    const list = await listDocuments<SentRow>(ctx, query, {
      rows: sentRows(ctx, kind, tanggal),
      search: ["nama", "no_rm", "nomor", "rincian"],
      tabs: {
        semua: { label: "Semua", where: "true" },
        belum: { label: "Belum di PCare", where: "nomor is null" },
        terkirim: { label: "Sudah di PCare", where: "nomor is not null" },
      },
    });
    return { ...list, kind, tanggal, isConnected: Boolean(await connectedSince(ctx, "pcare")) };
  });
}

export const sentAction = screenAction({
  send: form(v.object({ kunjungan_id: id() }), async (ctx, { kunjungan_id }) => {
    const visit = await getKunjungan(ctx, kunjungan_id);
    const since = await connectedSince(ctx, "pcare");
    if (!since || visit.tanggal < since)
      throw conflict("Kunjungan ini lebih awal dari tanggal mulai kirim di pengaturan PCare.");
    await markVisit(ctx, visit.id);
    return { message: "Dikirim ulang." };
  }),
});
