import { useLive } from "@nadi/platform/client";
import {
  addDays,
  dateParts,
  DAY_NAMES,
  formatLongDate,
  instantInZone,
  weekdayOf,
} from "@nadi/platform/format";
import { date, optional } from "@nadi/platform/schema";
import { readQuery, screenAction, screenLoader } from "@nadi/platform/server";
import {
  Card,
  DateFilter,
  EmptyState,
  LinkButton,
  Page,
  Split,
  Tabs,
  useCan,
  useNow,
  useZone,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { operasiChanged } from "../contract";
import { loadChoices } from "../operasi/choices.server";
import { including } from "../operasi/plan-fields";
import { cancelForm } from "../operasi/tab.server";
import { JADWAL_PATH, KAMAR_PATH } from "../paths";
import { Calendar } from "./calendar";
import { listBooked, listWaiting } from "./jadwal.server";
import { blocksOn } from "./layout";
import { scheduleForms } from "./schedule.server";
import { WaitingList } from "./waiting-list";

const Query = v.object({ tanggal: optional(date()) });

export const loader = screenLoader(async (ctx, { query }) => {
  const today = ctx.today();
  const tanggal = readQuery(Query, query).tanggal ?? today;
  // The strip of days stays put while one of the coming week is chosen.
  const first =
    tanggal >= today && tanggal < addDays(today, 7)
      ? today
      : addDays(tanggal, -((weekdayOf(tanggal) + 6) % 7));
  return {
    tanggal,
    loadedAt: ctx.now(),
    days: Array.from({ length: 7 }, (_, index) => addDays(first, index)),
    booked: await listBooked(ctx, first, addDays(first, 6)),
    waiting: await listWaiting(ctx),
    choices: await loadChoices(ctx),
  };
});

export const action = screenAction({ ...scheduleForms, cancel: cancelForm });

export default function JadwalOperasi(): ReactElement {
  const { tanggal, loadedAt, days, booked, waiting, choices } = useLoaderData<typeof loader>();
  useLive(operasiChanged);
  const zone = useZone();
  const now = useNow(60_000) ?? loadedAt;
  const canAddRoom = useCan("operasi.master");
  const midnight = instantInZone(tanggal, "00:00", zone);
  const blocks = blocksOn(booked, midnight, now);
  const rooms = blocks.reduce(
    (all, { operasi }) => including(all, operasi.kamar_id, operasi.kamar_nama),
    choices.kamar,
  );
  return (
    <Page
      title="Jadwal Operasi"
      description={formatLongDate(tanggal)}
      actions={
        <>
          <LinkButton to={JADWAL_PATH}>Hari ini</LinkButton>
          <DateFilter value={tanggal} />
        </>
      }
    >
      <Tabs
        param="tanggal"
        value={tanggal}
        tabs={days.map((day) => ({
          value: day,
          label: `${DAY_NAMES[weekdayOf(day)]} ${dateParts(day).day}`,
          count: blocksOn(booked, instantInZone(day, "00:00", zone), now).length,
          to: `${JADWAL_PATH}?tanggal=${day}`,
        }))}
      />
      <Split sideWidth={300} side={<WaitingList rows={waiting} choices={choices} tanggal={tanggal} />}>
        <Card flush>
          {rooms.length > 0 ? (
            <Calendar rooms={rooms} blocks={blocks} now={(Number(now) - Number(midnight)) / 60_000} />
          ) : (
            <EmptyState
              title="Cabang ini belum mempunyai kamar operasi."
              action={canAddRoom && <LinkButton to={KAMAR_PATH}>Tambah kamar</LinkButton>}
            />
          )}
        </Card>
      </Split>
    </Page>
  );
}
