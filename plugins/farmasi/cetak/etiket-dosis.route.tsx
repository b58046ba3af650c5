import { getKunjungan, placesOf } from "@nadi/kunjungan/contract.server";
import { getPasien } from "@nadi/pasien/contract.server";
import {
  formatBirthDate,
  formatDate,
  formatDateTime,
  formatNumber,
  type Decimal,
  type PlainDate,
} from "@nadi/platform/format";
import { documentLoader, Label, Text } from "@nadi/platform/print";
import { notFound } from "@nadi/platform/server";
import type { DoseLabel } from "../depo/schema";
import { describeDose } from "../instruksi/dosing";
import type { Instruksi } from "../instruksi/types";

interface Sent {
  id: string;
  kunjungan_id: string;
  tanggal: PlainDate;
  qty: Decimal;
  satuan: string;
  rantai_dingin: boolean;
  etiket: DoseLabel[];
}

/** The labels of all that was sent together with one row of `dosis_keluar`, in the order of the doses' times. */
export const loader = documentLoader(async (ctx, { id }) => {
  const sent = await ctx
    .db("dosis_keluar as d")
    .join("laci_obat as laci", "laci.id", "d.laci_id")
    .join("produk_jual as p", "p.id", "laci.varian_id")
    .whereIn(
      "d.serah_id",
      ctx
        .db("dosis_keluar")
        .where({ id: id("id") })
        .select("serah_id"),
    )
    .select<Sent[]>("d.*", "p.satuan", "p.rantai_dingin");
  const labels = sent
    .flatMap((row) => row.etiket.map((label) => ({ ...row, ...label })))
    .sort((a, b) => (a.jadwal ?? "z").localeCompare(b.jadwal ?? "z"));
  if (!labels[0]) throw notFound("Kiriman ini tidak memiliki etiket.");
  const visit = await getKunjungan(ctx, labels[0].kunjungan_id);
  const born = formatBirthDate(await getPasien(ctx, visit.pasien_id));
  const place = (await placesOf(ctx, [visit.id])).get(visit.id) ?? visit.poli_nama;
  const orders = await ctx
    .db("instruksi_obat")
    .whereIn(
      "id",
      labels.map(({ instruksi_id }) => instruksi_id),
    )
    .select<Instruksi[]>("*");
  return {
    title: "Etiket dosis unit",
    record: { entity: "dosis_keluar", id: id("id") },
    body: (
      <>
        {labels.map(({ instruksi_id, jadwal, tanggal, qty, satuan, rantai_dingin }, index) => {
          const order = orders.find((each) => each.id === instruksi_id) as Instruksi;
          const cautions = [
            order.waspada_tinggi && "WASPADA TINGGI",
            order.rute !== "oral" && order.rute !== "sublingual" && order.rute !== "ngt" && "JANGAN DITELAN",
            rantai_dingin && "SIMPAN DINGIN",
          ];
          return (
            <Label key={index}>
              <Text strong>{visit.nama}</Text>
              <Text size="small">
                No. RM {visit.no_rm} · Lahir {born} · {place}
              </Text>
              <Text strong>{order.nama}</Text>
              <Text>{jadwal && order.jenis !== "infus" ? describeDose(order) : order.aturan}</Text>
              {jadwal ? (
                <Text size="large" strong>
                  {formatDateTime(jadwal, ctx.cabang.zona)}
                </Text>
              ) : (
                <Text size="small">
                  Dikirim {formatDate(tanggal)}: {formatNumber(qty)} {satuan}
                </Text>
              )}
              <Text size="small" strong>
                {cautions.filter(Boolean).join(" · ")}
              </Text>
            </Label>
          );
        })}
      </>
    ),
  };
});
