import { listUsers } from "../auth/users.server";
import { Refusal } from "../errors/refusal";
import { sendMail } from "../mail/mail.server";
import { asOperator } from "../operator/as-operator.server";
import {
  activateKlinik,
  klinikQuery,
  lockKlinik,
  moveKlinik,
  type KlinikRow,
} from "../operator/clinics.server";
import { readDefaults } from "../operator/defaults.server";
import { CLINICS_PATH } from "../operator/paths";
import { seal, unseal } from "../secrets/crypto.server";
import type { Context } from "../tenancy/context.server";
import { signUpLimits } from "./limits.server";
import { CONFIRM_PATH } from "./schema";

interface LinkContent {
  id: string;
  expiresAt: number;
}

const PURPOSE = "confirm-klinik";
const VALID_MS = 3 * 24 * 3_600_000;

export function confirmationLink(ctx: Context, id: string, origin: string): string {
  const content: LinkContent = { id, expiresAt: ctx.now().getTime() + VALID_MS };
  return `${origin}${CONFIRM_PATH}?token=${seal(PURPOSE, content)}`;
}

/** Anyone can make this mail go to any address, so it quotes nothing that they typed. */
export async function mailConfirmationLink(
  ctx: Context,
  id: string,
  to: string,
  origin: string,
): Promise<void> {
  const text = [
    "Alamat email ini dipakai untuk mendaftarkan klinik di Nadi. Buka tautan ini untuk mengonfirmasinya:",
    confirmationLink(ctx, id, origin),
    "Tautan berlaku tiga hari. Abaikan email ini bila Anda tidak mendaftar.",
  ].join("\n\n");
  await sendMail(ctx, { to, subject: "Konfirmasi pendaftaran klinik Anda", text });
}

/** Answers alike whether or not the address has signed up. */
export async function requestNewLink(
  email: string,
  { ip, origin }: { ip?: string; origin: string },
): Promise<void> {
  await signUpLimits.linksByAddress.spend(ip);
  await signUpLimits.linksByEmail.spend(email);
  await asOperator(async (ctx) => {
    const [klinik] = await klinikQuery(ctx).where({ kontak_email: email, status: "unconfirmed" });
    if (klinik) await mailConfirmationLink(ctx, klinik.id, email, origin);
  });
}

function klinikIdIn(token: string): string | undefined {
  const content = unseal<LinkContent>(PURPOSE, token);
  return content && content.expiresAt > Date.now() ? content.id : undefined;
}

/** Null for a link that has expired or is not ours. Reading changes nothing, since mail scanners open links. */
export async function readConfirmation(token: string): Promise<Pick<KlinikRow, "nama" | "status"> | null> {
  const id = klinikIdIn(token);
  const [klinik] = id ? await asOperator((ctx) => klinikQuery(ctx).where({ id })) : [];
  return klinik ? { nama: klinik.nama, status: klinik.status } : null;
}

async function tellOperators(ctx: Context, nama: string, origin: string): Promise<void> {
  const text = `${nama} menunggu persetujuan Anda:\n\n${origin}${CLINICS_PATH}?status=pending`;
  for (const { login } of await listUsers(ctx)) {
    if (login.includes("@"))
      await sendMail(ctx, { to: login, subject: "Klinik baru menunggu persetujuan", text });
  }
}

/** A link that is opened again changes nothing, so it cannot undo a suspension. */
export async function confirmKlinik(token: string, origin: string): Promise<void> {
  const id = klinikIdIn(token);
  if (!id)
    throw new Refusal(410, "Tautan ini sudah kedaluwarsa. Muat ulang halaman untuk meminta yang baru.");
  await asOperator(async (ctx) => {
    const { nama, status } = await lockKlinik(ctx, id);
    if (status !== "unconfirmed") return;
    await moveKlinik(ctx, id, "pending");
    if (readDefaults(ctx).auto_approve) await activateKlinik(ctx, id, origin);
    else await tellOperators(ctx, nama, origin);
  });
}
