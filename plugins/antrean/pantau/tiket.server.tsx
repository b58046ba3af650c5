import { getKunjungan } from "@nadi/kunjungan/contract.server";
import { Fields, Letterhead, Rule, Text, Title, type LoadedDocument } from "@nadi/platform/print";
import type { Context } from "@nadi/platform/server";
import { maskName } from "../anjungan/identity";
import { tiketQuery } from "../loket/query.server";
import { prioritasLabel } from "../prioritas/prioritas";
import { followNote } from "./follow-note.server";
import { kioskPaper } from "./paper.server";

interface Face {
  no_antrean: string;
  tujuan: string;
  items: [string, string | null][];
}

async function faceOf(ctx: Context, id: string): Promise<Face> {
  const [tiket] = await tiketQuery(ctx).where({ id });
  if (tiket)
    return { ...tiket, tujuan: "Loket pendaftaran", items: [["Prioritas", prioritasLabel(tiket.prioritas)]] };
  const { no_antrean, poli_nama, nama, dokter_nama, penjamin_nama, prioritas } = await getKunjungan(ctx, id);
  return {
    no_antrean,
    tujuan: poli_nama,
    items: [
      ["Nama", maskName(nama)],
      ["Dokter", dokter_nama],
      ["Penjamin", penjamin_nama],
      ["Prioritas", prioritas],
    ],
  };
}

/** A counter ticket, or the ticket of a visit that a kiosk made. */
export async function tiketDocument(ctx: Context, id: string, origin: string): Promise<LoadedDocument> {
  const { no_antrean, tujuan, items } = await faceOf(ctx, id);
  return {
    title: `Tiket ${no_antrean}`,
    paper: kioskPaper.get(ctx),
    papers: ["80mm", "58mm"],
    body: (
      <>
        <Letterhead />
        <Title>Nomor Antrean</Title>
        <Text align="center" size="huge" strong>
          {no_antrean}
        </Text>
        <Text align="center" size="large" strong>
          {tujuan}
        </Text>
        <Fields items={items.filter(([, value]) => value)} />
        <Rule />
        {await followNote(ctx, id, origin)}
      </>
    ),
  };
}
