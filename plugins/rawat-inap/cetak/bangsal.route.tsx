import { formatBirthDate, formatDateTime } from "@nadi/platform/format";
import { documentLoader, Table, Text, Title } from "@nadi/platform/print";
import { readQuery, type Context } from "@nadi/platform/server";
import { describeScore } from "@nadi/rekam-medis/contract";
import { findRestricted, summarizeAlergi } from "@nadi/rekam-medis/contract.server";
import { listInpatients, WardQuery } from "../bangsal/list.server";
import type { WardRow } from "../bangsal/row";
import { describeDiet } from "../diet/schema";
import { listOperan } from "../operan/operan.server";

type SheetRow = WardRow & { alergi: string; situasi?: string; rekomendasi?: string };

async function sheetRows(ctx: Context, rows: WardRow[]): Promise<SheetRow[]> {
  const pasienIds = rows.map(({ pasien_id }) => pasien_id);
  const allergies = await summarizeAlergi(ctx, pasienIds);
  const restricted = await findRestricted(ctx, pasienIds);
  const handovers = await listOperan(
    ctx,
    rows.map(({ id }) => id),
  );
  return rows.map((row) => {
    const { state, names = [] } = allergies.get(row.pasien_id) ?? {};
    const alergi = names.join(", ") || (state === "none" ? "Tidak ada" : "Belum dicatat");
    if (restricted.includes(row.pasien_id))
      return { ...row, alergi, situasi: "Dibatasi. Baca di catatannya." };
    const last = handovers.find(({ kunjungan_id, alasan_batal }) => kunjungan_id === row.id && !alasan_batal);
    const situasi = last && `${formatDateTime(last.created_at, ctx.cabang.zona)}: ${last.situasi}`;
    return { ...row, alergi, situasi, rekomendasi: last?.rekomendasi };
  });
}

const column = (header: string, cell: (row: SheetRow) => string | null | undefined) => ({
  header,
  cell: (row: SheetRow) => <Text>{cell(row)}</Text>,
});

const WHO = [
  column("Tempat", (row) => `${row.kamar_nama}/${row.bed_nama}`),
  column("Pasien", (row) => `${row.nama}\n${row.no_rm} · ${formatBirthDate(row)}`),
  column("Alergi", (row) => row.alergi),
  column("Diet", ({ care }) => (care?.diet ? describeDiet(care.diet) : "Belum dipesan")),
];

const SHEETS = {
  diet: { title: "Daftar Diet", columns: [...WHO, column("Catatan", ({ care }) => care?.diet?.catatan)] },
  operan: {
    title: "Lembar Operan",
    columns: [
      ...WHO,
      column("DPJP", (row) => row.dokter_nama),
      column("Observasi", ({ care }) => care?.observasi && describeScore(care.observasi)),
      column("Situasi", (row) => row.situasi),
      column("Yang harus dilanjutkan", (row) => row.rekomendasi),
    ],
  },
};

/** The kitchen's list, or the sheet that a shift carries round. */
export const loader = documentLoader(async (ctx, { query }) => {
  const { title, columns } = SHEETS[query.get("jenis") === "diet" ? "diet" : "operan"];
  const rows = await sheetRows(ctx, await listInpatients(ctx, readQuery(WardQuery, query)));
  return {
    title,
    body: (
      <>
        <Title number={`${ctx.cabang.nama} · ${formatDateTime(ctx.now(), ctx.cabang.zona)}`}>{title}</Title>
        <Table<SheetRow>
          rows={rows}
          columns={columns}
          groupOf={(row) => row.bangsal_nama}
          empty="Tidak ada pasien."
        />
      </>
    ),
  };
});
