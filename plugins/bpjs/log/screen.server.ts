import { choice, date, flag, id, optional } from "@nadi/platform/schema";
import { addDays, instantInZone, type PlainDate } from "@nadi/platform/format";
import { form, listDocuments, notFound, readQuery, type Context } from "@nadi/platform/server";
import * as v from "valibot";
import { LAYANAN } from "../client/services";
import { bpjsOutboxes, retryEverything } from "../kiriman/outbox.server";
import type { DeliveryState } from "../kiriman/status";

export interface OpenDelivery extends DeliveryState {
  id: string;
  name: string;
  subject: string;
  nama: string | null;
  no_rm: string | null;
  tanggal: PlainDate | null;
  attempts: number;
  due_at: Date;
  label?: string;
  path?: string;
}

export interface LogRow {
  id: string;
  created_at: Date;
  layanan: string;
  method: string;
  path: string;
  hasil: "ok" | "refused" | "outage";
  kode: string | null;
  pesan: string | null;
  permintaan: string | null;
  jawaban: string | null;
  durasi_ms: number;
  nama: string | null;
  /** Its delivery, while that is still not through. */
  open_id: string | null;
}

type Listed<Row> = ReturnType<typeof listDocuments<Row>>;

/** A plain join on a cast would read every visit. */
const joinVisit = (subject: string): string =>
  `left join lateral (select * from kunjungan_ringkas where id = (${subject})::uuid limit 1) k on true`;

export async function listOpenDeliveries(ctx: Context, query: URLSearchParams): Listed<OpenDelivery> {
  const outboxes = bpjsOutboxes.enabled(ctx);
  const rows = ctx
    .db("outbox as o")
    .joinRaw(joinVisit("case when o.name like 'bpjs.%' then o.subject end"))
    .whereIn(
      "o.name",
      outboxes.map(({ name }) => name),
    )
    .where("o.cabang_id", ctx.cabang.id)
    .whereNot("o.status", "sent")
    .select(
      "o.id",
      "o.name",
      "o.subject",
      "o.status",
      "o.message",
      "o.attempts",
      "o.due_at",
      "k.nama",
      "k.no_rm",
      "k.tanggal",
    );
  const list = await listDocuments<OpenDelivery>(ctx, query, {
    rows,
    search: ["nama", "no_rm", "message"],
    tabs: {
      tertahan: { label: "Perlu tindakan", where: "status = 'stuck'" },
      menunggu: { label: "Menunggu BPJS", where: "status = 'pending'" },
    },
  });
  const data = list.data.map((row) => {
    const outbox = outboxes.find(({ name }) => name === row.name);
    return { ...row, label: outbox?.label, path: outbox?.pathOf(row.subject) };
  });
  return { ...list, data };
}

const LogQuery = v.object({
  tanggal: optional(date()),
  layanan: optional(choice([...LAYANAN, "mobile-jkn"])),
  gagal: flag(),
});

export async function listExchanges(
  ctx: Context,
  query: URLSearchParams,
): Promise<Awaited<Listed<LogRow>> & { tanggal: PlainDate }> {
  const { layanan, gagal, ...asked } = readQuery(LogQuery, query);
  const tanggal = asked.tanggal ?? ctx.today();
  const startOf = (day: PlainDate): Date => instantInZone(day, "00:00", ctx.cabang.zona);
  const rows = ctx
    .db("bpjs_log as log")
    .joinRaw(joinVisit("log.subject"))
    .joinRaw(
      "left join outbox o on (o.name, o.cabang_id, o.subject) = (log.outbox, log.cabang_id, log.subject) and o.status <> 'sent'",
    )
    .where({ "log.cabang_id": ctx.cabang.id, ...(layanan && { layanan }) })
    .where("log.created_at", ">=", startOf(tanggal))
    .where("log.created_at", "<", startOf(addDays(tanggal, 1)))
    .select(
      "log.id",
      "log.created_at",
      "layanan",
      "method",
      "path",
      "hasil",
      "kode",
      "pesan",
      "permintaan",
      "jawaban",
      "durasi_ms",
    )
    .select("k.nama", "o.id as open_id");
  if (gagal) rows.whereNot({ hasil: "ok" });
  const list = await listDocuments<LogRow>(ctx, query, {
    rows,
    search: ["nama", "path", "pesan"],
    tabs: { log: { label: "Log" } },
  });
  return { ...list, tanggal };
}

export const retryForms = {
  retry: form(v.object({ id: id() }), async (ctx, input) => {
    const row = await ctx
      .db("outbox")
      .where({ id: input.id, cabang_id: ctx.cabang.id })
      .first<{ name: string; subject: string } | undefined>("name", "subject");
    const outbox = bpjsOutboxes.enabled(ctx).find(({ name }) => name === row?.name);
    if (!row || !outbox) throw notFound();
    await outbox.mark(ctx, row.subject);
    return { message: "Dikirim ulang." };
  }),
  retryAll: form(v.object({}), async (ctx) => ({
    message: `${await retryEverything(ctx)} kiriman dicoba lagi.`,
  })),
};
