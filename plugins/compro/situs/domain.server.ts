import {
  conflict,
  defineOwnDomain,
  explainConstraint,
  forgetOwnDomains,
  invalid,
  randomToken,
  readTxtRecords,
  type Context,
  type Gate,
} from "@nadi/platform/server";
import { situsPath } from "../paths";
import { proofName } from "./schema";
import { getSitus } from "./situs.server";

export const domainParts = [
  explainConstraint("situs_domain", "Domain ini sedang dipakai situs klinik lain."),
  defineOwnDomain(async (db, host) => {
    const { rows } = await db.raw<{ rows: { slug: string | null }[] }>("select situs_of_host(?) as slug", [
      host,
    ]);
    return rows[0]?.slug ? situsPath(rows[0].slug) : null;
  }),
];

/** Null gives the domain up. */
export async function setDomain(ctx: Context, domain: string | null, origin: string): Promise<void> {
  if (domain === new URL(origin).hostname)
    throw invalid("domain", "Ini alamat aplikasi untuk staf. Pilih domain lain untuk situs.");
  if (domain === (await getSitus(ctx)).domain) return;
  await ctx
    .db("situs")
    .update({ domain, domain_bukti: domain && `nadi=${randomToken()}`, domain_sah: false });
  ctx.afterCommit(forgetOwnDomains);
}

export async function verifyDomain(gate: Pick<Gate, "transact" | "save">): Promise<void> {
  const { domain, domain_bukti } = await gate.transact(getSitus);
  if (!domain || !domain_bukti) throw conflict("Isi domainnya dahulu.");
  if (!(await readTxtRecords(proofName(domain))).includes(domain_bukti)) {
    throw conflict(
      `Catatan TXT ${proofName(domain)} belum ada, atau isinya berbeda. Perubahan DNS dapat memakan beberapa jam.`,
    );
  }
  await gate.save(async (ctx) => {
    const changed = await ctx.db("situs").where({ domain, domain_bukti }).update({ domain_sah: true });
    if (changed === 0) throw conflict("Domain baru saja diganti. Periksa lagi.");
    ctx.afterCommit(forgetOwnDomains);
  });
}
