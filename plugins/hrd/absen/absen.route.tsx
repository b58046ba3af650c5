import { useLive } from "@nadi/platform/client";
import { formatLongDate, formatTime } from "@nadi/platform/format";
import { id, optional } from "@nadi/platform/schema";
import { form, outsideForm, readQuery, screenAction, screenLoader } from "@nadi/platform/server";
import {
  Button,
  Card,
  DescriptionList,
  EmptyState,
  Grid,
  Page,
  Stack,
  Table,
  Text,
  Time,
  useToday,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { LogIn, LogOut } from "lucide-react";
import { useState, type ReactElement } from "react";
import * as v from "valibot";
import { formatDay, month } from "../calendar";
import { absensiChanged, rosterChanged } from "../contract";
import { requestCuti, withdrawCuti } from "../cuti/cuti.server";
import { MyCuti } from "../cuti/my-cuti";
import { CutiForm } from "../cuti/schema";
import { lockSelf } from "../karyawan/staff.server";
import { MonthFilter } from "../month-filter";
import { EnrolForm } from "../wajah/face";
import { FaceCard } from "../wajah/face-card";
import { enrolWithPhoto, forgetFace } from "../wajah/wajah.server";
import { ClockDialog } from "./clock-dialog";
import { clockWithPhoto } from "./clock.server";
import { ENTRY_COLUMNS, EntryStatus, remarksOn } from "./entry-columns";
import { ShiftHours } from "./shift-hours";
import { loadMyDay, type MyDay } from "./my-day.server";
import { ClockForm, FOTO_MEGABYTES, type Arah } from "./schema";

const Query = v.object({ bulan: optional(month()) });

export const loader = screenLoader(async (ctx, { query }) => ({
  day: await loadMyDay(ctx, readQuery(Query, query).bulan),
}));

export const action = screenAction(
  {
    clock: outsideForm(ClockForm, (gate, input) =>
      clockWithPhoto(gate, input, ({ masalah }, ctx) => ({
        message: `Absen ${input.arah} pukul ${formatTime(ctx.now(), ctx.cabang.zona)} tercatat${masalah.length > 0 ? ", dan menunggu atasan" : ""}.`,
      })),
    ),
    requestCuti: form(CutiForm, async (ctx, input) => {
      const { jumlah } = await requestCuti(ctx, input);
      return { message: `Pengajuan ${jumlah} hari kerja dikirim ke atasan.` };
    }),
    withdrawCuti: form(v.object({ id: id() }), async (ctx, input) => {
      await withdrawCuti(ctx, input.id);
      return { message: "Pengajuan dibatalkan." };
    }),
    enrol: outsideForm(EnrolForm, enrolWithPhoto),
    forgetFace: form(v.object({}), async (ctx) => {
      await forgetFace(ctx, (await lockSelf(ctx)).id);
      return { message: "Persetujuan ditarik, dan data wajah Anda dihapus." };
    }),
  },
  { maxBodyBytes: (FOTO_MEGABYTES + 1) * 1024 * 1024 },
);

function Today({ day }: { day: MyDay }): ReactElement {
  const { open, closed, jadwal, wajah } = day;
  const today = useToday();
  const [clocking, setClocking] = useState<Arah>();
  const latest = open ?? closed ?? day.entries.find(({ tanggal }) => tanggal === today);
  // An open entry beside the roster must not pass for the shift later today.
  const shown = jadwal ?? (open ? undefined : day.coming.find(({ tanggal }) => tanggal === today));
  const isOffRoster = day.isRostered && !open && !jadwal;
  return (
    <Card title={formatLongDate(shown?.tanggal ?? today)} actions={latest && <EntryStatus entry={latest} />}>
      <Text size="xl" strong>
        {shown ? <ShiftHours jadwal={shown} /> : "Tidak ada shift saat ini"}
      </Text>
      {latest && (
        <DescriptionList
          layout="inline"
          items={[
            { label: "Masuk", value: <Time value={latest.masuk} /> },
            latest.pulang !== null && { label: "Pulang", value: <Time value={latest.pulang} /> },
            remarksOn(latest) !== "" && { label: "Keterangan", value: remarksOn(latest) },
          ]}
        />
      )}
      {isOffRoster && (
        <Text muted>
          Absen masuk dibuka 3 jam sebelum shift. Absen sekarang dihitung sebagai kerja di luar jadwal.
        </Text>
      )}
      <Button
        variant={isOffRoster || latest?.pulang ? "secondary" : "primary"}
        size="lg"
        block
        icon={open ? LogOut : LogIn}
        onClick={() => setClocking(open ? "pulang" : "masuk")}
      >
        {open ? "Absen pulang" : `Absen masuk${latest?.pulang ? " lagi" : ""}`}
      </Button>
      {clocking && (
        <ClockDialog
          arah={clocking}
          sites={day.sites}
          matchesFace={wajah.isOffered && wajah.isEnrolled}
          onClose={() => setClocking(undefined)}
        />
      )}
    </Card>
  );
}

export default function MyAttendanceScreen(): ReactElement {
  const { day } = useLoaderData<typeof loader>();
  useLive(absensiChanged, rosterChanged);
  if (!day)
    return (
      <Page title="Absensi Saya">
        <EmptyState
          title="Akun Anda belum terhubung dengan data karyawan."
          description="Minta administrator menghubungkannya di Data Master, Karyawan."
        />
      </Page>
    );
  return (
    <Page title="Absensi Saya">
      <Grid minWidth={340} style={{ alignItems: "start" }}>
        <Stack>
          <Today day={day} />
          <MyCuti cuti={day.cuti} saldo={day.saldo} />
        </Stack>
        <Stack>
          <Card title="Jadwal berikutnya" flush>
            <Table
              label="Jadwal berikutnya"
              rows={day.coming}
              empty="Belum ada jadwal."
              columns={[
                { header: "Tanggal", cell: ({ tanggal }) => formatDay(tanggal) },
                { header: "Shift", cell: (jadwal) => <ShiftHours jadwal={jadwal} /> },
              ]}
            />
          </Card>
          {(day.wajah.isOffered || day.wajah.isEnrolled) && <FaceCard isEnrolled={day.wajah.isEnrolled} />}
        </Stack>
      </Grid>
      <Card title="Riwayat" actions={<MonthFilter bulan={day.bulan} />} flush>
        <Table
          label="Riwayat absensi"
          rows={day.entries}
          columns={ENTRY_COLUMNS}
          empty="Belum ada absensi pada bulan ini."
          cards
        />
      </Card>
    </Page>
  );
}
