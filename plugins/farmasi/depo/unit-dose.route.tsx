import { stokChanged } from "@nadi/inventori/contract";
import { placesOf } from "@nadi/kunjungan/contract.server";
import { useLive } from "@nadi/platform/client";
import { formatNumber } from "@nadi/platform/format";
import { auditView, conflict, form, screenAction, screenLoader } from "@nadi/platform/server";
import { Card, DateTime, PatientBanner, PrintButton, Table, Workspace } from "@nadi/platform/ui";
import { rekamMedisChanged } from "@nadi/rekam-medis/contract";
import { getBanner } from "@nadi/rekam-medis/contract.server";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { obatChanged } from "../contract";
import { getCareVisit, presentVisitId } from "../instruksi/query.server";
import { ReasonForm } from "../instruksi/schema";
import { doseLabelPath } from "../paths";
import { listMovements, type Movement } from "./history.server";
import { Leftovers } from "./leftovers";
import { supplyHorizon } from "./needs.server";
import { settleLeftover, undoGone } from "./return.server";
import { LeftoverForm, SupplyForm, TINDAKAN_SISA } from "./schema";
import { loadSheet } from "./sheet.server";
import { SupplyCard } from "./supply-card";
import { sendDoses } from "./supply.server";

const MOVES: Record<Movement["jenis"], string> = {
  ...TINDAKAN_SISA,
  sent: "Dikirim",
  taken: "Diambil saat diberikan",
};

// A restricted record never holds up dispensing, so nothing of the notes is shown here.
export const loader = screenLoader(async (ctx, { id, query }) => {
  const visit = await getCareVisit(
    ctx,
    await presentVisitId(ctx, await getCareVisit(ctx, id("id_kunjungan"))),
  );
  await auditView(ctx, "pasien", visit.pasien_id);
  const banner = await getBanner(ctx, visit.id);
  const isHere = visit.cabang_id === ctx.cabang.id && visit.status !== "cancelled";
  return {
    kunjunganId: visit.id,
    banner: { ...banner, kunjungan: (await placesOf(ctx, [visit.id])).get(visit.id) ?? banner.kunjungan },
    sheet: await loadSheet(ctx, visit, query.get("lokasi")),
    until: supplyHorizon(ctx, visit),
    movements: await listMovements(ctx, visit.episodeId),
    canDispense: isHere && ctx.can("farmasi.dispense"),
    canReturn: isHere && ctx.can("farmasi.return"),
  };
});

export const action = screenAction({
  send: form(SupplyForm, async (ctx, input) => {
    const { keluarId, reviewed } = await sendDoses(ctx, input);
    if (keluarId) return { message: "Obat dikirim dan ditagih.", print: doseLabelPath(keluarId) };
    if (reviewed === 0) throw conflict("Tidak ada yang dikirim. Isi jumlah obatnya.");
    return { message: "Instruksi ditelaah." };
  }),
  settle: form(LeftoverForm, async (ctx, input) => {
    await settleLeftover(ctx, input);
    return {
      message:
        input.tindakan === "habis"
          ? "Dicatat. Obatnya tetap ditagih."
          : "Obat diterima kembali, dan tagihan dikurangi.",
    };
  }),
  undoGone: form(ReasonForm, async (ctx, { id, alasan }) => {
    await undoGone(ctx, id, alasan);
    return { message: "Obat dihitung lagi sebagai sisa di ruangan." };
  }),
});

export default function UnitDose(): ReactElement {
  const { kunjunganId, banner, sheet, until, movements, canDispense, canReturn } =
    useLoaderData<typeof loader>();
  useLive(obatChanged, rekamMedisChanged, stokChanged);
  return (
    <Workspace title={`Dosis unit ${banner.nama}`} banner={<PatientBanner {...banner} back />}>
      <SupplyCard key={sheet.revision + sheet.lokasi.id} {...{ kunjunganId, sheet, until, canDispense }} />
      <Leftovers lines={sheet.lines} canReturn={canReturn} />
      {movements.length > 0 && (
        <Card title="Riwayat" flush>
          <Table
            label="Riwayat kiriman dan pengembalian"
            cards
            rows={movements}
            columns={[
              { header: "Waktu", nowrap: true, cell: ({ waktu }) => <DateTime value={waktu} /> },
              { header: "Obat", key: "nama" },
              {
                header: "Jumlah",
                numeric: true,
                nowrap: true,
                cell: ({ qty, satuan }) => `${formatNumber(qty)} ${satuan}`,
              },
              { header: "Keterangan", cell: ({ jenis, keterangan }) => `${MOVES[jenis]} · ${keterangan}` },
              { header: "Petugas", key: "petugas_nama" },
              {
                header: "Etiket",
                hideHeader: true,
                cell: ({ id, jenis, waktu }, index) =>
                  jenis === "sent" &&
                  movements[index - 1]?.waktu.getTime() !== waktu.getTime() && (
                    <PrintButton size="sm" url={doseLabelPath(id)}>
                      Etiket
                    </PrintButton>
                  ),
              },
            ]}
          />
        </Card>
      )}
    </Workspace>
  );
}
