import type { PlainDate } from "@nadi/platform/format";
import type { ItemStatus, Order } from "./types";

/** Who a worklist's row is about. */
export interface Who {
  pasien_id: string;
  nama: string;
  no_rm: string;
  tgl_lahir: PlainDate;
  jenis_kelamin: "L" | "P";
  cito: boolean;
}

/** An order in a list, with its patient and how far it has come. */
export interface OrderRow extends Order, Who {
  telepon: string | null;
  pemeriksaan: string;
  /** Of its test that lags furthest behind. */
  status: ItemStatus;
  jumlah: number;
  dirilis: number;
  /** Its newest letter, while a result stands. */
  surat_id: string | null;
  surat_versi: number | null;
}
