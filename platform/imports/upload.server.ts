import { writeFile } from "node:fs/promises";
import { invalid } from "../errors/refusal";
import { storeFile, withTemporaryFile } from "../files/files.server";
import { cutText } from "../format";
import type { Gate } from "../server/exchange.server";
import type { ImportKind } from "./define-import.server";
import { importJob, KEPT } from "./job.server";
import { openImport } from "./open.server";
import { MAX_FILE_BYTES, type TableOptions } from "./table/index.server";

/** The largest file, with room for the form around it. */
export const MAX_UPLOAD_BYTES = MAX_FILE_BYTES + 64 * 1024;

interface UploadRequest {
  file: unknown;
  dryRun: boolean;
  options: TableOptions;
  /** The screen lets the user choose the columns that were not recognised; a program is refused. */
  canMapColumns?: boolean;
}

/** Refuses a file without a table at once; otherwise keeps it, and gives the id of the job that reads it. */
export async function receiveUpload(gate: Gate, kind: ImportKind, request: UploadRequest): Promise<string> {
  const { file, dryRun, options, canMapColumns } = request;
  if (!(file instanceof File) || file.size === 0)
    throw invalid("file", "Pilih berkas XLSX atau CSV yang berisi data.");
  const source = Buffer.from(await file.arrayBuffer());
  const { summary } = await withTemporaryFile(async (path) => {
    await writeFile(path, source);
    return openImport(path, kind, options);
  });
  const problems = summary.problems.filter(({ field }) => !canMapColumns || field === null);
  if (problems.length > 0) throw invalid("file", problems.map(({ message }) => message).join(" "));

  const fileName = cutText(file.name.replace(/\p{C}/gu, ""), 200) || "impor";
  const fileId = await storeFile(gate, {
    nama: fileName,
    source,
    contentType: "application/octet-stream",
    ...KEPT,
  });
  return gate.save((ctx) => importJob.enqueue(ctx, { kind: kind.kind, fileId, fileName, dryRun, options }));
}
