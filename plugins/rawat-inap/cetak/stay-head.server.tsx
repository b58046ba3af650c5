import { JENIS_KELAMIN } from "@nadi/pasien/contract";
import { formatBirthDate, formatDateTime } from "@nadi/platform/format";
import { Columns, Fields, Letterhead, pasienHead, Title } from "@nadi/platform/print";
import type { Cabang, Context } from "@nadi/platform/server";
import { KELAS_RAWAT } from "@nadi/tagihan/contract";
import type { ReactElement } from "react";
import { CARA_KELUAR, describePlace, type RawatInap } from "../contract";

interface StayDocument {
  title: string;
  record: { entity: string; id: string };
  cabang: Cabang;
  runningHead: ReturnType<typeof pasienHead>;
  mark?: "BATAL";
}

/** What every document about one stay starts with, and its heading. */
export function stayDocument(
  ctx: Context,
  stay: RawatInap,
  name: string,
): { document: StayDocument; head: ReactElement } {
  const cabang = ctx.branches.find(({ id }) => id === stay.cabang_id) ?? ctx.cabang;
  const { keluar_at, cara_keluar } = stay;
  const document = {
    title: `${name} ${stay.no_rawat}`,
    record: { entity: "pasien", id: stay.pasien_id },
    cabang,
    runningHead: pasienHead(stay),
    mark: stay.status === "cancelled" ? ("BATAL" as const) : undefined,
  };
  const head = (
    <>
      <Letterhead />
      <Title number={stay.no_rawat}>{name}</Title>
      <Columns>
        <Fields
          items={[
            ["Nama", stay.nama],
            ["No. RM", stay.no_rm],
            ["Tanggal lahir", formatBirthDate(stay)],
            ["Jenis kelamin", JENIS_KELAMIN[stay.jenis_kelamin]],
            ["Penjamin", stay.penjamin_nama],
          ]}
        />
        <Fields
          items={[
            ["Masuk", formatDateTime(stay.masuk_at, cabang.zona)],
            ["Keluar", keluar_at && formatDateTime(keluar_at, cabang.zona)],
            ["Cara keluar", cara_keluar && CARA_KELUAR[cara_keluar]],
            ["Ruang", `${describePlace(stay)}, ${KELAS_RAWAT[stay.kelas]}`],
            ["DPJP", stay.dokter_nama],
          ]}
        />
      </Columns>
    </>
  );
  return { document, head };
}
