import { MasterList } from "@nadi/platform/client";
import { formatRupiah, type Decimal } from "@nadi/platform/format";
import { Checkbox, NumberField, Segmented, SelectField, type Option } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { useState, type ReactElement } from "react";
import { aturanList } from "./aturan.server";
import { AturanForm, commissionOn, describeNilai, UNTUK, type Aturan } from "./schema";

export const loader = aturanList.loader;
export const action = aturanList.action();

const SAMPLE_BILL = 200_000;

const toOptions = (rows: { id: string; nama: string }[]): Option[] =>
  rows.map(({ id, nama }) => ({ value: id, label: nama }));

function NilaiField({ initial }: { initial: Decimal | null }): ReactElement {
  const [nilai, setNilai] = useState(initial);
  const hint = nilai
    ? `${describeNilai(nilai)}: tagihan ${formatRupiah(SAMPLE_BILL)} memberi ${formatRupiah(commissionOn(SAMPLE_BILL, nilai))}.`
    : "Sampai 100 berarti persen, di atas itu Rupiah per kunjungan.";
  return (
    <NumberField
      name="nilai"
      label="Komisi"
      hint={hint}
      value={nilai}
      onChange={setNilai}
      required
      autoFocus
    />
  );
}

export default function AturanScreen(): ReactElement {
  const page = useLoaderData<typeof loader>();
  return (
    <MasterList<Aturan>
      title="Aturan Komisi"
      description="Yang berlaku adalah aturan paling khusus: menurut affiliator, lalu poli, lalu jenis pasien. Kunjungan BPJS tidak berkomisi."
      noun="aturan"
      page={page}
      writePermission="affiliator.aturan"
      columns={[
        { header: "Affiliator", cell: ({ affiliator }) => affiliator ?? "Semua affiliator" },
        { header: "Poli", cell: ({ poli }) => poli ?? "Semua poli" },
        { header: "Untuk", cell: ({ untuk }) => UNTUK[untuk] },
        { header: "Komisi", numeric: true, cell: ({ nilai }) => describeNilai(nilai) },
        {
          header: "Dihitung dari",
          cell: ({ termasuk_obat }) => (termasuk_obat ? "Layanan dan obat" : "Layanan"),
        },
      ]}
      schema={AturanForm}
      defaults={{ untuk: "semua" }}
      fields={(row) => (
        <>
          <NilaiField initial={row?.nilai ?? null} />
          <SelectField
            name="affiliator_id"
            label="Affiliator"
            placeholder="Semua affiliator"
            options={toOptions(page.extra.affiliators)}
          />
          <SelectField
            name="poli_id"
            label="Poli"
            placeholder="Semua poli"
            options={toOptions(page.extra.poli)}
          />
          <Segmented name="untuk" label="Untuk" options={UNTUK} />
          <Checkbox name="termasuk_obat" label="Obat dan racikan ikut dihitung" />
        </>
      )}
    />
  );
}
