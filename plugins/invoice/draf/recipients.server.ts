import { daysBetween, type PlainDate } from "@nadi/platform/format";
import { defineSetting, sql, type Context } from "@nadi/platform/server";
import type { InvoiceInput } from "../schema";

export const paymentTerm = defineSetting<number>({
  key: "invoice.termin",
  label: "Termin invoice (hari)",
  hint: "Jatuh tempo yang diusulkan pada invoice pertama kepada suatu pihak.",
  default: 30,
  min: 0,
  max: 365,
});

export interface Recipient extends Pick<
  InvoiceInput,
  "penjamin_id" | "badan_usaha_id" | "kepada" | "alamat" | "npwp" | "kontak"
> {
  /** The company's id, or else the guarantor's. */
  id: string;
  termin: number;
}

/** Guarantors and corporate clients. What their own record lacks, and the term, come from their last invoice. */
export async function listRecipients(ctx: Context): Promise<Recipient[]> {
  const rows = await sql<Omit<Recipient, "termin"> & { dates: [PlainDate, PlainDate] | null }>(
    ctx.db,
    `select party.id, party.penjamin_id, party.badan_usaha_id, party.nama as kepada, last.dates,
            coalesce(party.alamat, last.alamat) as alamat, coalesce(party.npwp, last.npwp) as npwp,
            coalesce(party.kontak, last.kontak) as kontak
       from (select id, id as penjamin_id, null::uuid as badan_usaha_id, nama, null as alamat, null as npwp, null as kontak, aktif
               from penjamin where jenis in ('asuransi', 'perusahaan')
             union all select id, penjamin_id, id, nama, alamat, npwp, kontak, aktif from badan_usaha) party
       left join lateral (
         select alamat, npwp, kontak, json_build_array(tanggal, jatuh_tempo) as dates from invoice
          where status = 'issued' and coalesce(badan_usaha_id, penjamin_id) = party.id order by id desc limit 1) last on true
      -- A contract that has ended may have left visits to bill.
      where party.aktif or exists (select from piutang where penjamin_id = party.penjamin_id and sisa > 0)
      order by party.nama`,
  );
  return rows.map(({ dates, ...row }) => ({
    ...row,
    termin: dates ? daysBetween(...dates) : paymentTerm.get(ctx),
  }));
}
