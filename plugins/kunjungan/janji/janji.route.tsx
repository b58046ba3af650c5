import { createPasien, refuseDuplicates } from "@nadi/pasien/contract.server";
import { useLive } from "@nadi/platform/client";
import { addDays } from "@nadi/platform/format";
import { id } from "@nadi/platform/schema";
import { form, screenAction, type Context, type Outcome } from "@nadi/platform/server";
import {
  Button,
  Card,
  DateFilter,
  EmptyState,
  FilterSelect,
  Grid,
  IconButton,
  Page,
  Row,
  SearchBox,
  Stack,
  Tabs,
  Text,
  useToday,
  useUrlParams,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { ChevronLeft, ChevronRight, Plus } from "lucide-react";
import { useState, type ReactElement } from "react";
import * as v from "valibot";
import { kunjunganChanged, type Janji } from "../contract";
import { tiketPath } from "../paths";
import { ReasonForm } from "../ubah/schema";
import { BookDialog } from "./book-dialog";
import { calendarLoader } from "./calendar.server";
import { describeDay, describeJanji } from "./describe";
import { JanjiDialog } from "./janji-dialog";
import { JanjiTable } from "./janji-table";
import { bookJanji, cancelJanji, checkInJanji, markNoShow, rescheduleJanji } from "./janji.server";
import { BookForm, BookNewForm, RescheduleForm } from "./schema";
import { SessionCard } from "./session-card";
import type { SlotDraft } from "./slot-fields";

const WEEK_COLUMNS = { gridTemplateColumns: "repeat(auto-fit, minmax(130px, 1fr))" };

export const loader = calendarLoader;

const One = v.object({ id: id() });

function booked(ctx: Context, janji: Janji): Outcome {
  return { message: `${janji.nama}: ${describeJanji(janji, ctx.today())}. Kode ${janji.kode}.` };
}

export const action = screenAction({
  book: form(BookForm, async (ctx, input) => booked(ctx, await bookJanji(ctx, input))),
  bookNew: form(
    BookNewForm,
    async (ctx, input) => {
      await refuseDuplicates(ctx, input);
      return booked(ctx, await bookJanji(ctx, { ...input, pasien_id: (await createPasien(ctx, input)).id }));
    },
    { permission: "pasien.write" },
  ),
  reschedule: form(RescheduleForm, async (ctx, input) => booked(ctx, await rescheduleJanji(ctx, input))),
  cancel: form(ReasonForm, (ctx, input) =>
    cancelJanji(ctx, input.id, input.alasan).then(() => ({ message: "Janji temu dibatalkan." })),
  ),
  noShow: form(One, (ctx, input) =>
    markNoShow(ctx, input.id).then(() => ({ message: "Dicatat tidak hadir." })),
  ),
  checkIn: form(
    One,
    async (ctx, input) => {
      const visit = await checkInJanji(ctx, input.id);
      return {
        message: `${visit.nama} terdaftar di ${visit.poli_nama} dengan nomor ${visit.no_antrean}.`,
        print: tiketPath(visit.id),
      };
    },
    { permission: "kunjungan.register" },
  ),
});

const VIEWS = [
  { value: "hari", label: "Hari" },
  { value: "minggu", label: "Minggu" },
];

export default function JanjiScreen(): ReactElement {
  const { day, days, dokterId, usualDokter, choices, sessions, stranded, found, pasien } =
    useLoaderData<typeof loader>();
  const today = useToday();
  const [, setParams] = useUrlParams();
  const [slot, setSlot] = useState<SlotDraft | undefined>(pasien ? {} : undefined);
  const [opened, setOpened] = useState<Janji>();
  useLive(kunjunganChanged);
  const isWeek = days.length > 1;
  const step = (direction: number): void => setParams({ tanggal: addDays(day, direction * days.length) });
  const cards = (tanggal: string): ReactElement[] =>
    sessions
      .filter((sesi) => sesi.tanggal === tanggal)
      .map((sesi) => (
        <SessionCard key={sesi.id} sesi={sesi} compact={isWeek} onOpen={setOpened} onBook={setSlot} />
      ));
  function startBooking(): void {
    const sesi = sessions.find(({ dokter_id }) => dokter_id === dokterId);
    setSlot({ tanggal: day < today ? today : day, dokter_id: sesi?.dokter_id, poli_id: sesi?.poli_id });
  }
  function closeBooking(): void {
    setSlot(undefined);
    if (pasien) setParams({ pasien: null }, { replace: true });
  }

  return (
    <Page
      title="Janji Temu"
      description={isWeek ? undefined : describeDay(day)}
      actions={
        <Button variant="primary" icon={Plus} shortcut="Alt+N" onClick={startBooking}>
          Janji temu baru
        </Button>
      }
    >
      <Row justify="between">
        <Tabs param="tampilan" tabs={VIEWS} value={isWeek ? "minggu" : "hari"} />
        <Row gap={2}>
          <SearchBox label="Cari janji temu" placeholder="Nama, No. RM atau kode" width={220} />
          <FilterSelect
            param="dokter"
            label="Dokter"
            options={[{ value: "semua", label: "Semua dokter" }, ...choices.dokter]}
            all={false}
            defaultValue={usualDokter}
          />
          <Row gap={1} wrap={false}>
            <IconButton icon={ChevronLeft} label="Sebelumnya" onClick={() => step(-1)} />
            <DateFilter value={day} />
            <IconButton icon={ChevronRight} label="Berikutnya" onClick={() => step(1)} />
          </Row>
        </Row>
      </Row>
      {found && (
        <Card title="Hasil pencarian" flush>
          <JanjiTable label="Hasil pencarian" rows={found} onOpen={setOpened} />
        </Card>
      )}
      {stranded.length > 0 && (
        <Card
          title={`Perlu dijadwal ulang (${stranded.length})`}
          description="Dokternya cuti, atau jadwalnya sudah berubah."
          flush
        >
          <JanjiTable label="Perlu dijadwal ulang" rows={stranded} onOpen={setOpened} />
        </Card>
      )}
      {sessions.length === 0 ? (
        <Card>
          <EmptyState
            title="Tidak ada jadwal praktik."
            description="Jadwal dokter diatur di Data Master, Dokter, tombol Jadwal."
          />
        </Card>
      ) : (
        <Grid minWidth={280} gap={2} style={{ alignItems: "start", ...(isWeek && WEEK_COLUMNS) }}>
          {isWeek
            ? days.map((tanggal) => (
                <Stack key={tanggal} gap={1} style={{ minWidth: 0 }}>
                  <Text size="sm" strong tone={tanggal === today ? "accent" : undefined}>
                    {describeDay(tanggal).slice(0, -5)}
                  </Text>
                  {cards(tanggal)}
                </Stack>
              ))
            : cards(day)}
        </Grid>
      )}
      {slot && <BookDialog slot={slot} pasien={pasien} choices={choices} onClose={closeBooking} />}
      {opened && <JanjiDialog janji={opened} onClose={() => setOpened(undefined)} />}
    </Page>
  );
}
