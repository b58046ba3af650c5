import { useLive } from "@nadi/platform/client";
import { date, optional, text } from "@nadi/platform/schema";
import {
  conflict,
  form,
  ListQuery,
  paginate,
  readQuery,
  screenAction,
  screenLoader,
} from "@nadi/platform/server";
import { ActionButton, Button, DateFilter, SearchBox, Status, Time, Worklist } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Plus } from "lucide-react";
import { useState, type ReactElement } from "react";
import * as v from "valibot";
import { KEGIATAN_SEHAT, kunjunganChanged, type KunjunganSummary } from "../contract";
import { cancelKunjungan } from "../kunjungan/kunjungan.server";
import { dayQuery, getKunjungan } from "../kunjungan/query.server";
import { loadChoices } from "../pendaftaran/choices.server";
import { locate } from "../tahap/position.server";
import { ReasonForm } from "../ubah/schema";
import { SehatForm } from "./schema";
import { SehatDialog } from "./sehat-dialog";
import { recordWellVisits } from "./sehat.server";

const Query = v.object({ tanggal: optional(date()), q: optional(text()), page: ListQuery.entries.page });

export const loader = screenLoader(async (ctx, { query }) => {
  const { tanggal, q, page } = readQuery(Query, query);
  const day = tanggal ?? ctx.today();
  const visits = dayQuery(ctx, day, q).whereNotNull("kegiatan_sehat");
  const { data, total } = await paginate<KunjunganSummary>(
    visits,
    { page, descending: true },
    { sort: { created_at: "id" } },
  );
  return { day, rows: await locate(ctx, data), total, choices: await loadChoices(ctx) };
});

export const action = screenAction({
  record: form(SehatForm, async (ctx, input) => {
    await recordWellVisits(ctx, input);
    return { message: `${input.pasien_ids.length} kunjungan sehat tercatat.` };
  }),
  cancel: form(ReasonForm, async (ctx, { id, alasan }) => {
    if (!(await getKunjungan(ctx, id)).kegiatan_sehat) throw conflict("Ini bukan kunjungan sehat.");
    await cancelKunjungan(ctx, id, alasan);
    return { message: "Kunjungan dibatalkan." };
  }),
});

export default function SehatScreen(): ReactElement {
  const { day, rows, total, choices } = useLoaderData<typeof loader>();
  const [isAdding, setIsAdding] = useState(false);
  useLive(kunjunganChanged);
  return (
    <Worklist
      title="Kunjungan Sehat"
      description="Konseling, imunisasi dan olahraga bersama, untuk satu orang atau satu kelompok."
      actions={
        <Button variant="primary" icon={Plus} shortcut="Alt+N" onClick={() => setIsAdding(true)}>
          Catat kunjungan sehat
        </Button>
      }
      filters={
        <>
          <SearchBox label="Cari peserta" />
          <DateFilter value={day} />
        </>
      }
      filterParams={["q", "tanggal"]}
      rows={rows}
      columns={[
        { header: "Jam", cell: ({ waktu }) => <Time value={waktu} /> },
        { header: "Peserta", key: "nama" },
        { header: "No. RM", key: "no_rm", nowrap: true },
        {
          header: "Kegiatan",
          cell: ({ kegiatan_sehat }) => kegiatan_sehat && KEGIATAN_SEHAT[kegiatan_sehat],
        },
        { header: "Keterangan", cell: (row) => row.alasan_batal ?? row.keterangan },
        { header: "Penjamin", key: "penjamin_nama", hideOnPhone: true },
        { header: "Antrean", key: "no_antrean" },
        { header: "Status", cell: ({ position }) => <Status tone={position.tone}>{position.label}</Status> },
      ]}
      rowAction={({ id, nama, status, nomor, isExamined }) =>
        status !== "cancelled" &&
        (nomor === null || !isExamined) && (
          <ActionButton
            size="sm"
            variant="ghost"
            intent="cancel"
            values={{ id }}
            confirm={`Batalkan kunjungan ${nama}?`}
            confirmLabel="Batalkan kunjungan"
            reason
            danger
          >
            Batalkan
          </ActionButton>
        )
      }
      empty="Belum ada kunjungan sehat pada tanggal ini."
      pagination={{ total }}
    >
      {isAdding && <SehatDialog choices={choices} onClose={() => setIsAdding(false)} />}
    </Worklist>
  );
}
