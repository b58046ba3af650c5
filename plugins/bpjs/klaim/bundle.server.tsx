import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { listCurrentSurat, suratDocument as labDocument } from "@nadi/lis/contract.server";
import { findLaporanDocument } from "@nadi/operasi/contract.server";
import { formatRupiah } from "@nadi/platform/format";
import { Fields, Letterhead, PageBreak, Table, Title, type LoadedDocument } from "@nadi/platform/print";
import type { Context, Courier } from "@nadi/platform/server";
import { episodeDocument } from "@nadi/rekam-medis/contract.server";
import { Fragment, type ReactElement, type ReactNode } from "react";
import { lookUp } from "../client/look-up.server";
import { loadCase, spriOf } from "../sep/case.server";
import { sepDocument, suratDocument } from "../sep/documents.server";
import { openEklaim, printAtEklaim } from "./eklaim.server";
import { loadEpisode, type Episode, type Line } from "./episode.server";
import { PARTS, sumOf, TARIF_RS } from "./schema";

function Bill({ episode: { noSep, lines, parts, klaim } }: { episode: Episode }): ReactElement {
  const hasil = klaim?.hasil;
  return (
    <>
      <Letterhead />
      <Title number={`SEP ${noSep}`}>Rincian Tagihan</Title>
      <Table<Line>
        rows={lines.toSorted((a, b) => PARTS.indexOf(a.part) - PARTS.indexOf(b.part))}
        groupOf={({ part }) => TARIF_RS[part]}
        columns={[
          { header: "Uraian", cell: ({ nama }) => nama },
          { header: "Jumlah", cell: ({ qty }) => String(Number(qty)).replace(".", ","), align: "right" },
          { header: "Biaya", cell: ({ jumlah }) => formatRupiah(jumlah), align: "right" },
        ]}
      />
      <Fields
        items={[
          ["Total tagihan", formatRupiah(sumOf(parts))],
          ["Diagnosis", klaim?.isian.diagnosa],
          ["Prosedur", klaim?.isian.prosedur],
          ["Cetakan E-Klaim", klaim?.penagihan_id && "Lampiran terakhir PDF ini"],
          ["iDRG", hasil?.drg],
          ["INA-CBG", hasil && `${hasil.cbg_kode} ${hasil.cbg_nama}, ${formatRupiah(hasil.tarif)}`],
        ]}
      />
    </>
  );
}

async function listReports(ctx: Context, { visitIds }: Episode, origin: string): Promise<ReactNode[]> {
  const pages: ReactNode[] = [];
  for (const operasiId of await ctx
    .db("operasi")
    .whereIn("kunjungan_id", visitIds)
    .orderBy("id")
    .pluck<string[]>("id"))
    pages.push((await findLaporanDocument(ctx, { operasiId, origin }))?.body);
  for (const id of visitIds) {
    const letters = await listCurrentSurat(ctx, id);
    if (letters.length > 0)
      pages.push((await labDocument(ctx, await getKunjungan(ctx, id), letters, { origin })).body);
  }
  return pages;
}

/** The SPRI or control letter that the SEP names. It is often made on an earlier visit. */
async function letterOf(ctx: Context, { wish, surat }: Episode): Promise<ReactNode> {
  const nomor = wish?.isian.no_surat ?? spriOf({ surat })?.nomor;
  if (!nomor) return null;
  const letter = await ctx
    .db("bpjs_kiriman as held")
    .joinRaw("join bpjs_surat surat on surat.kunjungan_id = held.subject and surat.id::text = held.kunci")
    .where({ "held.cabang_id": ctx.cabang.id, "held.nomor": nomor, alasan_batal: null })
    .first<Record<"id" | "kunjungan_id", string> | undefined>("surat.id", "kunjungan_id");
  return letter && (await suratDocument(ctx, await loadCase(ctx, letter.kunjungan_id), letter.id)).body;
}

/** A bundle without it would be sent back, so an empty file stands in for it, and leaves a page that says so. */
async function fetchPrintout(courier: Courier, { visit, noSep }: Episode): Promise<Uint8Array[]> {
  const { data } = await lookUp(async () => printAtEklaim(await openEklaim(courier, visit.id), noSep));
  return [data ?? new Uint8Array()];
}

/** The record's pages hold the triage, the summary, radiology, the prescriptions and the scans. */
export async function bundleDocument(
  ctx: Context,
  kunjunganId: string,
  origin: string,
): Promise<LoadedDocument> {
  const episode = await loadEpisode(ctx, kunjunganId);
  const record = await episodeDocument(ctx, episode.visit.pasien_id, episode.visitIds);
  const isFinal = Boolean(episode.klaim?.penagihan_id);
  const pages = [
    (await sepDocument(ctx, episode)).body,
    await letterOf(ctx, episode),
    <Bill key="bill" episode={episode} />,
    ...(await listReports(ctx, episode, origin)),
    record.body,
  ].filter(Boolean);
  return {
    ...record,
    title: `Berkas Klaim ${episode.noSep}`,
    mark: isFinal ? undefined : "DRAF",
    fetchEnclosures: isFinal ? (gate) => fetchPrintout(gate, episode) : undefined,
    body: (
      <>
        {pages.map((page, index) => (
          <Fragment key={index}>
            {index > 0 && <PageBreak />}
            {page}
          </Fragment>
        ))}
      </>
    ),
  };
}
