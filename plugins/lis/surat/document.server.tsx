import type { KunjunganSummary } from "@nadi/kunjungan/contract";
import { PageBreak, pasienHead, type LoadedDocument } from "@nadi/platform/print";
import { findSignedDocument, notFound, type Context } from "@nadi/platform/server";
import { Fragment } from "react";
import { getOrder } from "../order/query.server";
import { istilahOf } from "../settings.server";
import { Letter, type LetterContent } from "./letter";
import { listSurat, rilisQuery, signerOf, SURAT_DOCUMENT, type Surat } from "./surat.server";

interface LetterOptions {
  /** Where this server is reached, for the QR code. */
  origin: string;
  /** For the patient's link: confidential tests are left out, and not named. */
  isShared?: boolean;
}

export const NOT_ALL_HERE = "Sebagian hasil belum tersedia di sini. Tanyakan kepada laboratorium.";

async function contentOf(
  ctx: Context,
  visit: KunjunganSummary,
  surat: Surat,
  { origin, isShared = false }: LetterOptions,
): Promise<Omit<LetterContent, "zona"> | null> {
  const all = await rilisQuery(ctx).whereIn("r.id", surat.rilis_ids);
  const results = all.filter(({ rahasia }) => !(isShared && rahasia));
  if (results.length === 0) return null;
  const [newest = surat] = await listSurat(ctx, [surat.order_id]);
  const partial = isShared ? NOT_ALL_HERE : `Hasil sebagian. Menyusul: ${surat.menyusul.join(", ")}.`;
  const remarks = [
    newest.id !== surat.id && `Surat ini telah diganti oleh versi ${newest.versi}.`,
    results.some(({ alasan_ralat }) => alasan_ralat) &&
      "RALAT. Surat ini mengganti hasil yang terbit sebelumnya.",
    (surat.menyusul.length > 0 || results.length < all.length) && partial,
  ];
  return {
    visit,
    results,
    order: await getOrder(ctx, surat.order_id),
    versi: surat.versi,
    terbit: surat.created_at,
    signer: signerOf(all),
    remarks: remarks.filter((remark) => remark !== false),
    address: origin + ((await findSignedDocument(ctx, { jenis: SURAT_DOCUMENT, sourceId: surat.id })) ?? ""),
    istilah: istilahOf(ctx),
  };
}

/** Letters of one visit as one document, each on its own pages. The caller has checked who may read them. */
export async function suratDocument(
  ctx: Context,
  visit: KunjunganSummary,
  letters: Surat[],
  options: LetterOptions,
): Promise<LoadedDocument> {
  const contents = [];
  for (const surat of letters) contents.push(await contentOf(ctx, visit, surat, options));
  const shown = contents.filter((content) => content !== null);
  if (shown.length === 0) throw notFound("Belum ada hasil laboratorium yang dirilis.");
  const stands = shown.every(({ results }) => results.every(({ berlaku }) => berlaku));
  const [signerId, otherSigner] = new Set(shown.map(({ signer }) => signer.verifikator_id));
  const cabang = ctx.branches.find(({ id }) => id === visit.cabang_id) ?? ctx.cabang;
  return {
    title: `Hasil Laboratorium ${shown[0]?.order.nomor}`,
    record: { entity: "pasien", id: visit.pasien_id },
    cabang,
    runningHead: pasienHead(visit),
    // A document carries one stored signature, which must not stand over another doctor's name.
    signerId: stands && !otherSigner ? signerId : undefined,
    mark: stands ? undefined : "BATAL",
    body: (
      <>
        {shown.map((content, at) => (
          <Fragment key={content.order.id}>
            {at > 0 && <PageBreak />}
            <Letter {...content} zona={cabang.zona} />
          </Fragment>
        ))}
      </>
    ),
  };
}
