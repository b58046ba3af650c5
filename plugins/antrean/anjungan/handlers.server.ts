import { NO_WALK_IN } from "@nadi/kunjungan/contract.server";
import type { Pasien } from "@nadi/pasien/contract";
import { qrCodeUrl } from "@nadi/platform/print";
import { choice, id, optional } from "@nadi/platform/schema";
import {
  conflict,
  defineLimit,
  form,
  isRefusal,
  outsideForm,
  type Context,
  type Gate,
  type Outcome,
} from "@nadi/platform/server";
import * as v from "valibot";
import { issueTiket } from "../loket/tiket.server";
import { followLink, printLink } from "../pantau/links.server";
import type { Place } from "../pantau/place";
import { findPlace } from "../pantau/place.server";
import { PRIORITAS } from "../prioritas/prioritas";
import { assertKioskOpen, FOR_KIOSK, identify, kioskKey } from "./identify.server";
import { Claim } from "./identity";
import { registerSelf, SEE_THE_DESK, welcome } from "./self-service.server";

/** What the kiosk shows while it prints, and instead if its paper has run out. */
export interface Issued {
  place: Place;
  link: string;
  qr: string;
  /** What the patient does next, when there is more to it than waiting. */
  note?: string;
}

const ticketsPerKiosk = defineLimit("antrean.anjungan.tiket", { tries: 30, minutes: 1 });

async function issued(ctx: Context, id: string, origin: string): Promise<Outcome<Issued>> {
  const link = origin + (await followLink(ctx, id));
  return {
    print: await printLink(ctx, id),
    data: { place: await findPlace(ctx, id), link, qr: qrCodeUrl(link) },
  };
}

/** The desk's refusals name the patient, so a kiosk gets other words. */
function withoutNames(error: unknown): never {
  if (!isRefusal(error) || error.status === 429 || error.code === FOR_KIOSK || error.code === NO_WALK_IN)
    throw error;
  throw conflict(
    error.status === 409 && error.errors?.poli_id
      ? "Anda sudah terdaftar di poli ini. Silakan menunggu panggilan."
      : SEE_THE_DESK,
  );
}

export const take = form(
  v.object({ prioritas: choice(PRIORITAS) }),
  async (ctx, { prioritas }, { origin }) => {
    await ticketsPerKiosk.spend(kioskKey(ctx));
    return issued(ctx, (await issueTiket(ctx, { sumber: "anjungan", prioritas })).id, origin);
  },
);

/** Asks an outside party about a patient who has proved who they are. Gives the guarantor, or null for the desk. */
type Vet = (gate: Gate, pasien: Pasien) => Promise<string | null>;

const Registration = v.object({
  ...Claim.entries,
  poli_id: id(),
  dokter_id: optional(id()),
  prioritas: choice(PRIORITAS),
});

export interface FollowedUp {
  note: string;
  /** The address of a document to print in place of the ticket. */
  print?: string;
}

/** Runs once the visit is saved. */
type FollowUp = (gate: Gate, kunjunganId: string, scanned: string) => Promise<FollowedUp>;

/** Turns a number that only an outside party knows into the patient's card number, and gives any other back. */
type Translate = (gate: Gate, scanned: string) => Promise<string>;

export function selfServiceHandlers(
  vet?: Vet,
  followUp?: FollowUp,
  translate?: Translate,
): Record<"take" | "identify" | "register", typeof take> {
  async function translated(gate: Gate, { nomor, fakta }: Claim): Promise<Claim> {
    if (!translate) return { nomor, fakta };
    await gate.transact(assertKioskOpen);
    return { nomor: await translate(gate, nomor), fakta };
  }
  async function vetted(gate: Gate, claim: Claim): Promise<string | undefined> {
    if (!vet) return undefined;
    const penjaminId = await vet(gate, await gate.transact((ctx) => identify(ctx, claim)));
    if (!penjaminId) throw conflict(SEE_THE_DESK, { code: FOR_KIOSK });
    return penjaminId;
  }
  return {
    take,
    identify: outsideForm(Claim, async (gate, typed) => {
      const claim = await translated(gate, typed);
      await vetted(gate, claim);
      return { data: await gate.transact((ctx) => welcome(ctx, claim)) };
    }),
    register: outsideForm(Registration, async (gate, typed, { origin }) => {
      const input = { ...typed, ...(await translated(gate, typed)) };
      const penjamin_id = await vetted(gate, input);
      const { kunjunganId, outcome } = await gate
        .save(async (ctx) => {
          const visit = await registerSelf(ctx, { ...input, penjamin_id });
          return { kunjunganId: visit.id, outcome: await issued(ctx, visit.id, origin) };
        })
        .catch(withoutNames);
      const next = await followUp?.(gate, kunjunganId, typed.nomor);
      return { print: next?.print ?? outcome.print, data: { ...outcome.data, note: next?.note } };
    }),
  };
}
