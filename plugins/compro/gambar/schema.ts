import { file, id, IMAGE_TYPES, text } from "@nadi/platform/schema";
import * as v from "valibot";

export const MAX_MEGABYTES = 10;

const keterangan = text({ max: 160 });

export const UploadForm = v.object({
  berkas: file({ accept: IMAGE_TYPES, maxMegabytes: MAX_MEGABYTES }),
  keterangan,
});
export const DescribeForm = v.object({ id: id(), keterangan });

export interface Gambar {
  id: string;
  /** What it shows, for those who cannot see it. */
  keterangan: string;
}
