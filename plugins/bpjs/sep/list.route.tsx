import { useLive } from "@nadi/platform/client";
import type { PlainDate } from "@nadi/platform/format";
import { outboxChanged } from "@nadi/platform/plugin";
import { deliverySql, listDocuments, screenLoader, type Context } from "@nadi/platform/server";
import { LinkButton, PrintButton, Status } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { Knex } from "knex";
import type { ReactElement } from "react";
import { DeliveryStatus, type DeliveryState } from "../kiriman/status";
import { connectedSince } from "../koneksi/koneksi.server";
import { NotConnected } from "../koneksi/not-connected";
import { DayWorklist } from "../kunjungan/day-worklist";
import { dayOf, memberVisits } from "../kunjungan/day.server";
import { sepPath, sepPrintPath, VCLAIM_SETTINGS_PATH } from "../paths";
import { sepOutbox } from "./deliver.server";

interface SepRow extends DeliveryState, Record<"id" | "nama" | "no_rm" | "no_antrean" | "poli_nama", string> {
  no_bpjs: string | null;
  no_sep: string | null;
  is_ours: boolean | null;
}

/** Today also has those who were admitted earlier: they need letters, and an SEP within three days. */
function visitsOf(ctx: Context, tanggal: PlainDate): Knex.QueryBuilder {
  const ofTheDay = memberVisits(ctx, tanggal).select("k.id");
  if (tanggal !== ctx.today()) return ofTheDay;
  return ofTheDay.union(
    ctx
      .db("rawat_inap_ringkas")
      .where({ cabang_id: ctx.cabang.id, penjamin_jenis: "bpjs", status: "admitted" })
      .select("id"),
  );
}

export const loader = screenLoader(async (ctx, { query }) => {
  const tanggal = dayOf(ctx, query);
  const rows = ctx
    .db("kunjungan_ringkas as k")
    .whereRaw("k.id = any(array ?)", [visitsOf(ctx, tanggal)])
    .join("pasien", "pasien.id", "k.pasien_id")
    .joinRaw("left join bpjs_kiriman sep on sep.subject = k.id and sep.jenis = 'sep'")
    .joinRaw(`left join lateral ${deliverySql(sepOutbox.name, "k")} o on true`)
    // An internal referral goes on the first visit's SEP.
    .whereRaw("(k.induk_id is null or k.poli_jenis = 'rawat_inap')")
    .select(
      "k.id",
      "k.nama",
      "k.no_rm",
      "k.no_antrean",
      "k.poli_nama",
      "pasien.no_bpjs",
      "sep.nomor as no_sep",
    )
    .select("o.status", "o.message", ctx.db.raw("sep.status <> 'adopted' as is_ours"));
  const list = await listDocuments<SepRow>(ctx, query, {
    rows,
    search: ["nama", "no_rm", "no_bpjs", "no_sep"],
    tabs: {
      semua: { label: "Semua" },
      belum: { label: "Belum ada SEP", where: "no_sep is null", order: "id" },
      tertahan: { label: "Belum diterima BPJS", where: "status <> 'sent'", order: "id" },
    },
  });
  return { ...list, tanggal, isConnected: Boolean(await connectedSince(ctx, "vclaim")) };
});

function describe(row: SepRow): ReactElement | string {
  if (row.status && row.status !== "sent") return <DeliveryStatus {...row} />;
  return row.no_sep ?? <Status tone="warning">Belum ada</Status>;
}

export default function SepList(): ReactElement {
  const { isConnected, ...list } = useLoaderData<typeof loader>();
  useLive(outboxChanged);
  return (
    <DayWorklist<SepRow>
      title="SEP"
      description="Kunjungan BPJS dan pasien yang masih dirawat, dengan SEP dan suratnya."
      list={list}
      rowLink={({ id }) => sepPath(id)}
      columns={[
        { header: "No.", key: "no_antrean" },
        { header: "Pasien", key: "nama", link: true },
        { header: "No. RM", key: "no_rm", nowrap: true },
        { header: "No. kartu", key: "no_bpjs" },
        { header: "Poli", key: "poli_nama" },
        { header: "SEP", cell: describe },
      ]}
      rowAction={({ id, no_sep, is_ours }) =>
        no_sep ? (
          is_ours && (
            <PrintButton size="sm" pdf={false} url={sepPrintPath(id)}>
              Cetak
            </PrintButton>
          )
        ) : (
          <LinkButton size="sm" to={sepPath(id)}>
            Buat SEP
          </LinkButton>
        )
      }
      empty="Tidak ada kunjungan BPJS pada tanggal ini."
    >
      {!isConnected && <NotConnected to={VCLAIM_SETTINGS_PATH} service="VClaim" />}
    </DayWorklist>
  );
}
