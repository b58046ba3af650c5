import type { Rilis } from "../order/types";

/** What a reader needs of a released result. It names no member of staff, so a patient may see it. */
export type ShownResult = Pick<
  Rilis,
  "id" | "nama" | "nilai" | "tanda" | "satuan" | "rentang" | "rincian"
> & {
  keterangan: string;
};

export function toShown(rilis: Rilis): ShownResult {
  const { id, nama, nilai, tanda, satuan, rentang, rincian } = rilis;
  const notes = [
    rilis.sementara && "Hasil sementara",
    rilis.alasan_ralat && `Ralat: ${rilis.alasan_ralat}`,
    rilis.rujuk_nama && `Dikerjakan oleh ${rilis.rujuk_nama}`,
    rilis.catatan,
  ];
  return { id, nama, nilai, tanda, satuan, rentang, rincian, keterangan: notes.filter(Boolean).join(" · ") };
}
