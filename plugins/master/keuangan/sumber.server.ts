import { defineRegistry, type Context, type Contribution } from "@nadi/platform/server";
import type { Sumber } from "../contract";

/** Where a user can read the document behind a financial event. */
export interface SourceDocument {
  /** Such as `Struk KM-2612-0042`. */
  label: string;
  path: string;
  /** What opening it needs. */
  permission: string;
  /** The path answers a PDF, not a screen. */
  isPrint?: boolean;
}

type FindDocuments = (ctx: Context, id: string) => Promise<SourceDocument[]>;

const finders = defineRegistry<{ jenis: string; find: FindDocuments }>("master.sourceDocuments");

/** Lets the books link to the documents of one kind of `sumber`. Several plugins may answer for one kind. */
export function defineSourceDocument(jenis: string, find: FindDocuments): Contribution {
  return finders.add({ jenis, find });
}

export async function findSourceDocuments(ctx: Context, { jenis, id }: Sumber): Promise<SourceDocument[]> {
  const documents: SourceDocument[] = [];
  for (const finder of finders.enabled(ctx)) {
    if (finder.jenis === jenis) documents.push(...(await finder.find(ctx, id)));
  }
  return documents;
}
