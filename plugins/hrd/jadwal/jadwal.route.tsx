import { useLive } from "@nadi/platform/client";
import { id } from "@nadi/platform/schema";
import { form, readQuery, screenAction, screenLoader, type Outcome } from "@nadi/platform/server";
import {
  Badge,
  Button,
  EmptyState,
  LinkButton,
  Page,
  Pagination,
  Row,
  SearchBox,
  Spacer,
  Text,
  useCan,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Clock, Eraser } from "lucide-react";
import { useState, type ReactElement } from "react";
import * as v from "valibot";
import { rosterChanged } from "../contract";
import { MonthFilter } from "../month-filter";
import { applyPattern, copyRoster } from "./fill.server";
import { addLibur, removeLibur } from "./libur.server";
import { loadMonth, MonthQuery } from "./month.server";
import { CopyDialog, LiburDialog, PatternDialog } from "./roster-dialogs";
import { RosterGrid, toneOf } from "./roster-grid";
import { setRoster } from "./roster.server";
import { CellsForm, CopyForm, formatHours, LiburForm, PatternForm } from "./schema";

function told({ diubah, dilewati }: { diubah: number; dilewati: number }): Outcome {
  const skipped =
    dilewati > 0 ? ` ${dilewati} hari dilewati karena cuti, sudah absen, atau di cabang lain.` : "";
  return { message: `${diubah} hari jadwal diubah.${skipped}` };
}

export const loader = screenLoader((ctx, { query }) => loadMonth(ctx, readQuery(MonthQuery, query)));

export const action = screenAction({
  set: form(CellsForm, async (ctx, { sel }) => {
    const result = await setRoster(ctx, sel);
    return result.dilewati > 0 ? told(result) : {};
  }),
  pattern: form(PatternForm, async (ctx, input) => told(await applyPattern(ctx, input))),
  copy: form(CopyForm, async (ctx, input) => told(await copyRoster(ctx, input))),
  addLibur: form(LiburForm, async (ctx, input) => {
    await addLibur(ctx, input);
    return { message: "Hari libur ditambahkan." };
  }),
  removeLibur: form(v.object({ id: id() }), (ctx, input) => removeLibur(ctx, input.id)),
});

export default function RosterScreen(): ReactElement {
  const month = useLoaderData<typeof loader>();
  const canWrite = useCan("hrd.jadwal.write");
  const [brush, setBrush] = useState<string | null>();
  const shifts = month.shifts.filter(({ aktif }) => aktif);
  useLive(rosterChanged);

  const brushProps = (value: string | null) => ({
    "aria-pressed": brush === value,
    style: brush === value ? { boxShadow: "0 0 0 2px var(--colors-accent)" } : undefined,
    onClick: () => setBrush(brush === value ? undefined : value),
  });
  const shiftLink = canWrite && (
    <LinkButton to="/admin/hrd/shift" icon={Clock}>
      Atur shift
    </LinkButton>
  );
  const actions = canWrite && shifts.length > 0 && (
    <>
      {shiftLink}
      <LiburDialog month={month} />
      <CopyDialog month={month} />
      <PatternDialog month={month} />
    </>
  );

  if (shifts.length === 0 && month.cells.length === 0)
    return (
      <Page title="Jadwal Kerja">
        <EmptyState
          title="Belum ada shift."
          description="Jadwal disusun dari shift, misalnya Pagi 07.00–14.00."
          action={shiftLink}
        />
      </Page>
    );
  return (
    <Page title="Jadwal Kerja" actions={actions}>
      <Row>
        <MonthFilter bulan={month.bulan} />
        <Spacer />
        <SearchBox placeholder="Nama, profesi atau jabatan" />
      </Row>
      <Row gap={2}>
        {shifts.map((shift) => {
          const label = (
            <>
              <Badge tone={toneOf(month.shifts, shift)}>{shift.kode}</Badge> {shift.nama} {formatHours(shift)}
            </>
          );
          return canWrite ? (
            <Button key={shift.id} {...brushProps(shift.id)}>
              {label}
            </Button>
          ) : (
            <Text key={shift.id} size="sm">
              {label}
            </Text>
          );
        })}
        {canWrite && (
          <Button icon={Eraser} {...brushProps(null)}>
            Libur
          </Button>
        )}
      </Row>
      {month.staff.length > 0 ? (
        <RosterGrid key={month.bulan} month={month} canWrite={canWrite} brush={brush} />
      ) : (
        <EmptyState title="Belum ada karyawan di cabang ini." filters={["q"]} />
      )}
      <Text size="sm" muted>
        {canWrite &&
          "Pilih shift lalu klik atau seret pada kotak, atau ketik kodenya. Perubahan langsung tersimpan. "}
        Kotak kosong berarti libur, C cuti, dan huruf pada kotak abu-abu shift di cabang lain.
      </Text>
      {month.total > month.pageSize && <Pagination total={month.total} pageSize={month.pageSize} />}
    </Page>
  );
}
