import { audit } from "../audit/audit.server";
import { reportFault } from "../errors/faults.server";
import { fileDataUrl, readWhole, type Outside } from "../files/files.server";
import { formatDateTime } from "../format";
import { findSignature } from "../people/profile/signature.server";
import { allScreens } from "../screens/menu.server";
import { outsideLoader, type ScreenLoader } from "../screens/screen.server";
import type { Gate, RequestArgs } from "../server/exchange.server";
import { processWide } from "../server/process-wide.server";
import { afterDraining, runtime } from "../server/runtime.server";
import { logoFileId } from "../settings/logo.server";
import type { Cabang } from "../tenancy/actor.server";
import type { Context } from "../tenancy/context.server";
import type { LetterheadContent, PrintDocument } from "./document";
import type { Paper } from "./papers";
import { Printer } from "./printer.server";
import { documentResponse } from "./response.server";

export interface LoadedDocument extends Omit<PrintDocument, "paper"> {
  /** By default, the first of the screen's `papers`, or else A4. */
  paper?: Paper;
  /** The user whose stored signature `<Signature />` shows. */
  signerId?: string;
  /** The files that `<StoredPicture />` shows. The caller has checked who may read them. */
  pictureIds?: string[];
  /** Stored PDFs that follow the document's own pages, in its PDF only. The caller has checked these too. */
  enclosureIds?: string[];
  /** PDFs from an outside system, which follow those. It runs with no transaction open, and only for a PDF. */
  fetchEnclosures?: (gate: Gate) => Promise<Uint8Array[]>;
  /** The record under which the audit trail files the print. */
  record?: { entity: string; id: string };
  /** Whose letterhead it bears. The user's branch by default. */
  cabang?: Cabang;
}

const shared = processWide<{ printer?: Printer }>("printer", () => ({}));

/** The next document starts another. */
export async function closeSharedPrinter(): Promise<void> {
  const { printer } = shared;
  shared.printer = undefined;
  await printer?.close();
}

/** Nothing when there is no Chromium. */
export function sharedPrinter(): Printer | undefined {
  const path = runtime().env.CHROMIUM_PATH;
  if (path && !shared.printer) {
    shared.printer = new Printer(path);
    afterDraining(closeSharedPrinter);
  }
  return shared.printer;
}

export function letterheadOf(ctx: Context, cabang = ctx.cabang): LetterheadContent {
  const lines = [
    cabang.nama === ctx.klinik.nama ? null : cabang.nama,
    cabang.alamat,
    cabang.telepon && `Telp. ${cabang.telepon}`,
    cabang.noIzin && `No. Izin ${cabang.noIzin}`,
  ];
  return { name: ctx.klinik.nama, lines };
}

/** A store that is down must not stop a desk from printing. */
export async function imageOrNone(outside: Outside, fileId: string | undefined): Promise<string | undefined> {
  if (!fileId) return undefined;
  return fileDataUrl(outside, fileId).catch((error: unknown) => {
    reportFault(error, { id: fileId, where: "document image" });
    return undefined;
  });
}

async function readEnclosures(outside: Outside, ids: string[]): Promise<(Buffer | undefined)[]> {
  const files: (Buffer | undefined)[] = [];
  for (const id of ids) {
    const file = await readWhole(outside, id).catch((error: unknown) => {
      reportFault(error, { id, where: "document enclosure" });
    });
    files.push(file?.bytes);
  }
  return files;
}

type Load = (ctx: Context, args: RequestArgs) => Promise<LoadedDocument> | LoadedDocument;

/** One document as a PDF, or as HTML without Chromium. Call it with no transaction open. */
export async function renderDocument(gate: Gate, args: RequestArgs, load: Load): Promise<Response> {
  const { own, letterhead, logoId, signatureId, footer } = await gate.transact(async (ctx) => {
    const { record, cabang = ctx.cabang, signerId, ...own } = await load(ctx, args);
    await audit(ctx, { action: "print", entity: "dokumen", ...record, detail: { title: own.title } });
    const by = ctx.user ? ` oleh ${ctx.user.nama}` : "";
    return {
      own,
      letterhead: letterheadOf(ctx, cabang),
      logoId: logoFileId(ctx),
      signatureId: signerId && (await findSignature(ctx, signerId)),
      footer: `Dicetak${by}, ${formatDateTime(ctx.now(), cabang.zona)}`,
    };
  });
  const [logo, signature] = await Promise.all([imageOrNone(gate, logoId), imageOrNone(gate, signatureId)]);
  const pictures: PrintDocument["pictures"] = {};
  for (const id of own.pictureIds ?? []) pictures[id] = await imageOrNone(gate, id);
  const papers = own.papers ?? allScreens().find(({ path }) => path === gate.exchange.target.path)?.papers;
  const paper = own.paper ?? papers?.[0] ?? "A4";
  const document = { letterhead: { ...letterhead, logo }, signature, pictures, ...own, paper, papers };
  return documentResponse(document, {
    query: args.query,
    printer: sharedPrinter(),
    footer,
    enclosures: async () => [
      ...(await readEnclosures(gate, own.enclosureIds ?? [])),
      ...((await own.fetchEnclosures?.(gate)) ?? []),
    ],
  });
}

/** The loader of a resource route that answers a document. The PDF is made after `load`'s transaction. */
export function documentLoader(load: Load): ScreenLoader<Response> {
  return outsideLoader(async (gate, args) => {
    const response = await renderDocument(gate, args, load);
    // The document's own policy is the stricter, and the app's would block its print dialog.
    const policy = "content-security-policy";
    if (response.headers.has(policy)) gate.exchange.req.res?.removeHeader(policy);
    return response;
  });
}
