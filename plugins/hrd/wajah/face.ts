import { file, flag, IMAGE_TYPES, text, type Field } from "@nadi/platform/schema";
import * as v from "valibot";

export const DETECTOR = { inputSize: 320, scoreThreshold: 0.5 };
/** The Euclidean distance up to which the library itself calls two descriptors one person. */
export const MATCH_DISTANCE = 0.6;
const DESCRIPTOR_LENGTH = 128;

export const CONSENT =
  "Saya setuju foto dan ciri wajah saya disimpan, hanya untuk mencocokkan absen saya. Saya dapat menarik persetujuan ini kapan saja, dan tetap dapat absen tanpanya.";

/** A face's 128 numbers, sent with spaces between them. */
export function descriptor(): Field<number[]> {
  return v.pipe(
    text({ max: 4000, required: "Wajah belum terdeteksi" }),
    v.transform((sent) => sent.split(" ").map(Number)),
    v.check(
      (numbers) => numbers.length === DESCRIPTOR_LENGTH && numbers.every(Number.isFinite),
      "Ciri wajah tidak terbaca. Ulangi fotonya.",
    ),
  );
}

export const EnrolForm = v.object({
  foto: file({ accept: IMAGE_TYPES, maxMegabytes: 2 }),
  ciri_wajah: descriptor(),
  setuju: flag(),
});
