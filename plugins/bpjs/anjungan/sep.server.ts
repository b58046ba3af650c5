import { FOR_KIOSK, type FollowedUp } from "@nadi/antrean/contract.server";
import { conflict, createLink, isRefusal, type Courier } from "@nadi/platform/server";
import * as v from "valibot";
import { openClient } from "../client/client.server";
import { findCardOf } from "../sep/ask.server";
import { loadCase } from "../sep/case.server";
import { SepForm } from "../sep/schema";
import { saveSep } from "../sep/sep.server";
import { draftSep, suggestSep } from "../sep/suggest.server";

const LETTER_NUMBER = /^[0-9A-Z]{19}$/i;
const LEFT_TO_DESK = { note: "SEP Anda belum terbit. Bawa tiket ini ke loket pendaftaran dahulu." };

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

/** Makes the SEP from the referral or control letter. Whatever needs a person is left to the desk. */
export async function issueAtKiosk(courier: Courier, kunjunganId: string, scanned = ""): Promise<FollowedUp> {
  try {
    const [sepCase, draft] = await courier.transact(async (ctx) => {
      const found = await loadCase(ctx, kunjunganId);
      return [found, await draftSep(ctx, found)] as const;
    });
    if (!sepCase.noSep) {
      const { form } = await suggestSep(courier, sepCase, draft, scanned.toUpperCase());
      if (!v.is(SepForm, form) || (await saveSep(courier, kunjunganId, form))?.status !== "sent")
        return LEFT_TO_DESK;
    }
    // A paired kiosk may open no screen but its own.
    const path = `/bpjs/anjungan/${kunjunganId}/sep`;
    const { address } = await courier.transact((ctx) => createLink(ctx, path, { hours: 1 }));
    return { print: address, note: "SEP Anda tercetak bersama tiket. Anda tidak perlu ke loket." };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return LEFT_TO_DESK;
  }
}
