import { randomInt } from "node:crypto";
import { financialEventRecorded, type RecordedFinancialEvent } from "@nadi/master/contract.server";
import { formatDate, type PlainDate } from "@nadi/platform/format";
import { listen, sql, type Context } from "@nadi/platform/server";
import { insertJurnal, type NewJurnal } from "../jurnal/insert.server";
import { refuseClosedDay } from "../jurnal/write.server";
import { getPembukuan } from "../periode/pembukuan.server";
import { loadBagan, type Bagan } from "../pemetaan/resolve.server";

/** Without the letters that are misread as digits. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** Not from a counter: its lock would make every sale in the clinic wait for the one before. */
function automaticNumber(tanggal: PlainDate): string {
  const code = Array.from({ length: 6 }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
  return `JO-${tanggal.slice(2).replaceAll("-", "")}-${code}`;
}

/** A return names the revenue that it takes back, and the statements show returns on a line of their own. */
function posOf(event: RecordedFinancialEvent, pos: string): string {
  return event.jenis === "retur_penjualan" && pos.startsWith("pendapatan_") ? "retur_penjualan" : pos;
}

function journalOf(event: RecordedFinancialEvent, tanggal: PlainDate, bagan: Bagan): NewJurnal {
  const late = tanggal === event.tanggal ? "" : ` (transaksi ${formatDate(event.tanggal)})`;
  return {
    nomor: automaticNumber(tanggal),
    cabang_id: event.cabang_id,
    tanggal,
    jenis: "otomatis",
    keterangan: event.keterangan + late,
    peristiwa_id: event.id,
    baris: event.baris.map((line) => {
      const pos = posOf(event, line.pos);
      return { akun_id: bagan.akunOf(pos, line.ref).id, jumlah: line.debit - line.kredit, pos };
    }),
  };
}

/** Gives each event its one journal. An event of a closed period is posted on the first open day. */
export async function postEvents(ctx: Context, events: RecordedFinancialEvent[]): Promise<void> {
  const days = await sql<{ asal: PlainDate; terbuka: PlainDate }>(
    ctx.db,
    "select asal, tanggal_terbuka(asal) as terbuka from pembukuan, unnest(?::date[]) asal where dimulai",
    [[...new Set(events.map(({ tanggal }) => tanggal))]],
  );
  if (days.length === 0) return;
  const openDay = new Map(days.map(({ asal, terbuka }) => [asal, terbuka]));
  const bagan = await loadBagan(ctx);
  const journals = events.map((event) =>
    journalOf(event, openDay.get(event.tanggal) ?? event.tanggal, bagan),
  );
  if ((await insertJurnal(ctx, bagan, journals)).length === events.length) return;

  // Either someone else has posted it, or its number was drawn before and it needs another.
  const ids = events.map(({ id }) => id);
  const posted = new Set(await ctx.db("jurnal").whereIn("peristiwa_id", ids).pluck<string[]>("peristiwa_id"));
  const left = events.filter(({ id }) => !posted.has(id));
  if (left.length > 0) await postEvents(ctx, left);
}

export const postingListener = listen(financialEventRecorded, async (ctx, event) => {
  // Only a user can have chosen an earlier day, and they can choose another.
  if (event.tanggal < ctx.today()) refuseClosedDay(await getPembukuan(ctx), event.tanggal);
  await postEvents(ctx, [event]);
});
