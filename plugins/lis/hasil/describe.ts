import type { Item } from "../order/types";
import { TANDA } from "./tanda";

/** `Hemoglobin 9,5 g/dL ↓` */
export function describeResult(result: Pick<Item, "nama" | "nilai" | "satuan" | "tanda">): string {
  const { nama, nilai, satuan, tanda } = result;
  return [nama, nilai, satuan, tanda && TANDA[tanda].mark].filter(Boolean).join(" ");
}
