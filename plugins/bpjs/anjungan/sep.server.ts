import { FOR_KIOSK } from "@nadi/antrean/contract.server";
import { conflict, createLink, isRefusal, type Courier } from "@nadi/platform/server";
import * as v from "valibot";
import { openClient } from "../client/client.server";
import { findCardOf } from "../sep/ask.server";
import { loadCase } from "../sep/case.server";
import { SepForm } from "../sep/schema";
import { saveSep } from "../sep/sep.server";
import { draftSep, suggestSep } from "../sep/suggest.server";

const LETTER_NUMBER = /^[0-9A-Z]{19}$/i;

/** A scanned referral or control letter stands for its member's card. */
export async function cardOfScan(courier: Courier, scanned: string): Promise<string> {
  if (!LETTER_NUMBER.test(scanned)) return scanned;
  try {
    return (await findCardOf(await openClient(courier, "vclaim"), scanned.toUpperCase())) || scanned;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    throw conflict("Surat ini belum dapat diperiksa. Pindai kartu BPJS Anda, atau ambil nomor loket.", {
      code: FOR_KIOSK,
    });
  }
}

/** Makes the SEP from the referral or control letter, and gives its address. Whatever needs a person is left to the desk. */
export async function issueAtKiosk(
  courier: Courier,
  kunjunganId: string,
  scanned = "",
): Promise<string | undefined> {
  try {
    const [sepCase, draft] = await courier.transact(async (ctx) => {
      const found = await loadCase(ctx, kunjunganId);
      return [found, await draftSep(ctx, found)] as const;
    });
    if (!sepCase.noSep) {
      const { form } = await suggestSep(courier, sepCase, draft, scanned.toUpperCase());
      if (!v.is(SepForm, form) || (await saveSep(courier, kunjunganId, form))?.status !== "sent")
        return undefined;
    }
    // A paired kiosk may open no screen but its own.
    const path = `/bpjs/anjungan/${kunjunganId}/sep`;
    return (await courier.transact((ctx) => createLink(ctx, path, { hours: 1 }))).address;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return undefined;
  }
}
