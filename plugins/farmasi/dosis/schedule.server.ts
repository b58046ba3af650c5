import { sql, type Context } from "@nadi/platform/server";
import { addMinutes } from "../instruksi/types";
import { citoTolerance, doseTolerance } from "../settings.server";

/** A scheduled dose of which nothing is recorded yet. */
export interface OpenDose {
  instruksi_id: string;
  kunjungan_id: string;
  laci_id: string;
  jadwal: Date;
  state: "late" | "due" | "coming";
}

export interface DueDoses {
  /** Within the tolerance of its time. */
  due: number;
  late: number;
}

/** Up to and including `until`, earliest first. */
export function listOpenDoses(
  ctx: Context,
  of: "id" | "kunjungan_id",
  ids: string[],
  until: Date,
): Promise<OpenDose[]> {
  return sql(
    ctx.db,
    `select o.id as instruksi_id, o.kunjungan_id, o.laci_id, slot.jadwal,
            case when slot.jadwal < case when o.cito and slot.jadwal = o.mulai then :citoLate::timestamptz else :late end then 'late'
                 when slot.jadwal <= :due then 'due' else 'coming' end as state
       from instruksi_obat o,
            generate_series(o.mulai, least(case when o.jenis = 'sekali' then o.mulai else o.sampai - interval '1 ms' end, :until),
                            make_interval(mins => coalesce(o.interval_menit, 1))) slot (jadwal)
      where o.${of} = any(:ids::uuid[]) and o.jenis <> 'prn'
        and not exists (select from pemberian_obat p
                         where (p.instruksi_id, p.jadwal) = (o.id, slot.jadwal) and p.alasan_batal is null offset 0)
      order by slot.jadwal, o.id`,
    {
      ...{ ids, until },
      citoLate: addMinutes(ctx.now(), -citoTolerance.get(ctx)),
      late: addMinutes(ctx.now(), -doseTolerance.get(ctx)),
      due: addMinutes(ctx.now(), doseTolerance.get(ctx)),
    },
  );
}

/** By visit, in one query. A visit with nothing due or late is left out. */
export async function countDueDoses(ctx: Context, kunjunganIds: string[]): Promise<Map<string, DueDoses>> {
  const until = addMinutes(ctx.now(), doseTolerance.get(ctx));
  const counts = new Map<string, DueDoses>();
  for (const { kunjungan_id, state } of await listOpenDoses(ctx, "kunjungan_id", kunjunganIds, until)) {
    const count = counts.get(kunjungan_id) ?? { due: 0, late: 0 };
    count[state === "late" ? "late" : "due"] += 1;
    counts.set(kunjungan_id, count);
  }
  return counts;
}
