import { findJanjiByKode } from "@nadi/kunjungan/contract.server";
import type { Pasien } from "@nadi/pasien/contract";
import { findByCardNumber, getPasien } from "@nadi/pasien/contract.server";
import { defineLimit, Refusal, type Context } from "@nadi/platform/server";
import { isNik, type Claim } from "./identity";

/** Marks a refusal whose words are fit for a kiosk. */
export const FOR_KIOSK = "anjungan";

const triesPerNumber = defineLimit("antrean.anjungan.nomor", { tries: 5, minutes: 30 });
const failuresPerKiosk = defineLimit("antrean.anjungan.perangkat", { tries: 15, minutes: 5 });

export const kioskKey = (ctx: Context): string => ctx.login?.id ?? ctx.cabang.id;

/** Refuses a kiosk at which too many tries have failed. */
export const assertKioskOpen = (ctx: Context): Promise<void> => failuresPerKiosk.assertOpen(kioskKey(ctx));

async function candidates(ctx: Context, nomor: string): Promise<Pasien[]> {
  const janji = await findJanjiByKode(ctx, nomor);
  return janji ? [await getPasien(ctx, janji.pasien_id)] : findByCardNumber(ctx, nomor);
}

/** The phone's last four digits for a NIK, and otherwise the birth date as DDMMYYYY. An estimated date proves nothing. */
function secondFact({ telepon, tgl_lahir, lahir_perkiraan }: Pasien, nomor: string): string | undefined {
  if (isNik(nomor)) return /\d{4}$/.exec(telepon?.replace(/\D/g, "") ?? "")?.[0];
  return lahir_perkiraan ? undefined : tgl_lahir.split("-").reverse().join("");
}

/** An unknown number and a wrong fact get the same answer, and count against the same limits. */
export async function identify(ctx: Context, { nomor, fakta }: Claim): Promise<Pasien> {
  const numberKey = `${ctx.klinik.id}:${nomor.toUpperCase().replace(/^0+/, "")}`;
  await assertKioskOpen(ctx);
  await triesPerNumber.spend(numberKey);
  const matches = (await candidates(ctx, nomor)).filter(
    (one) => !one.meninggal && secondFact(one, nomor) === fakta,
  );
  const [pasien] = matches;
  if (!pasien || matches.length > 1) {
    await failuresPerKiosk.allows(kioskKey(ctx));
    throw new Refusal(422, "Data tidak cocok. Coba lagi, atau ambil nomor loket.", { code: FOR_KIOSK });
  }
  await triesPerNumber.forget(numberKey);
  return pasien;
}
