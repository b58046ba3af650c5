/** A company's check-up: the same order for many of its members, each with a visit of their own. */
import { lockPasien } from "@nadi/pasien/contract.server";
import { formatDate, type PlainDate } from "@nadi/platform/format";
import {
  conflict,
  defineJob,
  invalid,
  isRefusal,
  orNotFound,
  reportProgress,
  type Context,
} from "@nadi/platform/server";
import type * as v from "valibot";
import { listOrderable } from "../katalog/query.server";
import { idsOf } from "../order/query.server";
import type { GroupForm } from "./schema";
import { registerWalkIn } from "./walk-in.server";

type Group = v.InferOutput<typeof GroupForm>;

export interface Company {
  id: string;
  nama: string;
  penjamin_id: string | null;
  kontrak_sampai: PlainDate | null;
}

export interface Member {
  id: string;
  nama: string;
  no_rm: string;
  no_pegawai: string | null;
  bagian: string | null;
  /** Their visit, if they already have this company's order today. */
  kunjungan_id: string | null;
}

export interface GroupOutcome {
  ordered: number;
  refused: { nama: string; message: string }[];
}

export async function listCompanies(ctx: Context): Promise<Company[]> {
  return ctx
    .db("badan_usaha")
    .where({ aktif: true })
    .orderBy("nama")
    .select<Company[]>("id", "nama", "penjamin_id", "kontrak_sampai");
}

export function getCompany(ctx: Context, id: string): Promise<Company> {
  return orNotFound(
    ctx.db("badan_usaha").where({ id }).select<Company[]>("*"),
    "Badan usaha tidak ditemukan.",
  );
}

const ORDERED_TODAY = `(select k.id from kunjungan k join lab_order o on o.kunjungan_id = k.id
  where k.pasien_id = p.id and k.tanggal = ? and k.status <> 'cancelled' and o.badan_usaha_id = a.badan_usaha_id
  limit 1) as kunjungan_id`;

export async function listMembers(ctx: Context, companyId: string, only?: string[]): Promise<Member[]> {
  const members = ctx
    .db("anggota_badan_usaha as a")
    .join("pasien as p", "p.id", "a.pasien_id")
    .where({ badan_usaha_id: companyId, digabung_ke: null })
    .orderBy(["p.nama", "p.id"])
    .select<Member[]>(
      "p.id",
      "p.nama",
      "p.no_rm",
      "a.no_pegawai",
      "a.bagian",
      ctx.db.raw(ORDERED_TODAY, [ctx.today()]),
    );
  return only ? members.whereIn("p.id", only) : members;
}

/** Does nothing for a member who has today's order already, so a repeat is harmless. */
export async function orderForMember(
  ctx: Context,
  company: Company,
  pasienId: string,
  katalogIds: string[],
): Promise<void> {
  await lockPasien(ctx, pasienId);
  const [member] = await listMembers(ctx, company.id, [pasienId]);
  if (!member) throw conflict("Bukan anggota badan usaha ini.");
  if (member.kunjungan_id) return;
  await registerWalkIn(ctx, {
    pasien_id: pasienId,
    penjamin_id: company.penjamin_id,
    katalog_ids: katalogIds,
    pengirim: company.nama,
    badan_usaha_id: company.id,
  });
}

/** One transaction for each member, so that the desks are not kept waiting and one refusal stops nobody else. */
export const groupJob = defineJob<Group>({
  name: "lis.rombongan",
  label: "Permintaan laboratorium rombongan",
  async run(job, { badan_usaha_id, pasien_ids, katalog_ids }): Promise<GroupOutcome> {
    const company = await job.transact((ctx) => getCompany(ctx, badan_usaha_id));
    const members = await job.transact((ctx) => listMembers(ctx, company.id, pasien_ids));
    const refused: GroupOutcome["refused"] = [];
    for (const [at, { id, nama }] of members.entries()) {
      try {
        await job.transact((ctx) => orderForMember(ctx, company, id, katalog_ids));
      } catch (error) {
        if (!isRefusal(error)) throw error;
        refused.push({ nama, message: error.message });
      }
      if (at % 10 === 9) await reportProgress(job, (100 * at) / members.length);
    }
    return { ordered: members.length - refused.length, refused };
  },
});

/** Gives the job's id. */
export async function startGroup(ctx: Context, group: Group): Promise<string> {
  const { id, nama, kontrak_sampai } = await getCompany(ctx, group.badan_usaha_id);
  if (kontrak_sampai && kontrak_sampai < ctx.today())
    throw conflict(`Kontrak ${nama} berakhir pada ${formatDate(kontrak_sampai)}.`);
  const offered = idsOf(await listOrderable(ctx));
  if (group.katalog_ids.some((each) => !offered.includes(each)))
    throw invalid("katalog_ids", "Ada pemeriksaan yang sudah tidak tersedia.");
  const pasien_ids = idsOf(await listMembers(ctx, id, group.pasien_ids));
  return groupJob.enqueue(ctx, { ...group, pasien_ids });
}
