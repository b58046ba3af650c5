import { PemasaranForm } from "@nadi/pasien/contract";
import { savePemasaran, wherePasienMatches } from "@nadi/pasien/contract.server";
import { formatNumber } from "@nadi/platform/format";
import { id } from "@nadi/platform/schema";
import { form, listDocuments, readQuery, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionButton,
  Button,
  FormDialog,
  LinkButton,
  Menu,
  Row,
  SearchBox,
  Spacer,
  Text,
  TextField,
  useCan,
  withQuery,
  Worklist,
} from "@nadi/platform/ui";
import { useLoaderData, useNavigate } from "@remix-run/react";
import { useState, type ReactElement } from "react";
import * as v from "valibot";
import { KONTAK_PATH, NEW_KAMPANYE_PATH } from "../paths";
import { lastVisitSurveyLink } from "../survei/survei.server";
import { KontakDialog } from "./kontak-dialog";
import { addCatatan, setSumber } from "./kontak.server";
import { KriteriaFields, toValues } from "./kriteria-fields";
import { KONTAK_COLUMNS, KontakButtons } from "./parts";
import { CatatanForm, Kriteria, SegmenForm, SumberForm, type Kontak } from "./schema";
import {
  answered,
  countReach,
  deleteSegmen,
  kontakQuery,
  listSegmen,
  listSegmenChoices,
  saveSegmen,
} from "./segmen.server";

const TABS = {
  semua: { label: "Semua", order: "nama" },
  setuju: { label: "Setuju menerima pesan", where: answered(true), order: "nama" },
  menolak: { label: "Menolak", where: answered(false), order: "nama" },
};

export const loader = screenLoader(async (ctx, { query }) => {
  const kriteria = readQuery(Kriteria, query);
  return {
    kriteria,
    list: await listDocuments<Kontak>(ctx, query, {
      rows: kontakQuery(ctx, kriteria),
      search: wherePasienMatches,
      countAhead: 1000,
      tabs: TABS,
    }),
    reach: await countReach(ctx, kriteria),
    segments: await listSegmen(ctx),
    choices: await listSegmenChoices(ctx),
  };
});

const OfPasien = v.object({ pasien_id: id() });

export const action = screenAction({
  saveSegmen: form(SegmenForm, (ctx, { nama, ...kriteria }) =>
    saveSegmen(ctx, nama, kriteria).then(() => ({ message: "Segmen disimpan." })),
  ),
  deleteSegmen: form(v.object({ id: id() }), (ctx, input) => deleteSegmen(ctx, input.id)),
  note: form(CatatanForm, (ctx, { pasien_id, isi }) => addCatatan(ctx, pasien_id, isi)),
  sumber: form(SumberForm, (ctx, { pasien_id, sumber }) =>
    setSumber(ctx, pasien_id, sumber).then(() => ({ message: "Tersimpan." })),
  ),
  consent: form(
    v.object({ ...OfPasien.entries, ...PemasaranForm.entries }),
    (ctx, { pasien_id, ...answer }) => savePemasaran(ctx, pasien_id, answer),
  ),
  surveyLink: form(OfPasien, async (ctx, { pasien_id }, { origin }) => ({
    data: origin + (await lastVisitSurveyLink(ctx, pasien_id)),
  })),
});

const keyOf = (kriteria: Kriteria): string =>
  Object.entries(kriteria)
    .filter(([, value]) => value != null)
    .toSorted()
    .join();

export default function Contacts(): ReactElement {
  const { kriteria, list, reach, segments, choices } = useLoaderData<typeof loader>();
  const [canWrite, canSend] = [useCan("crm.write"), useCan("crm.kampanye")];
  const navigate = useNavigate();
  const [open, setOpen] = useState<Kontak>();
  // The fields start again from a segment that is picked, but not from what they wrote themselves.
  const [picked, setPicked] = useState<{ turn: number; kriteria: Kriteria }>({ turn: 0, kriteria });
  const segmen = segments.find((saved) => keyOf(saved.kriteria) === keyOf(kriteria));
  const pick = (next: Kriteria): void => {
    setPicked(({ turn }) => ({ turn: turn + 1, kriteria: next }));
    navigate(withQuery(KONTAK_PATH, toValues(next)));
  };

  const footer = (
    <Row grow>
      <span role="status">
        <Text strong>
          {segmen && `${segmen.nama}: `}
          {formatNumber(reach.pasien)} pasien.
        </Text>{" "}
        <Text muted>
          Dapat dikirimi pesan: {formatNumber(reach.whatsapp)} nomor WhatsApp, {formatNumber(reach.email)}{" "}
          email.
        </Text>
      </span>
      <Spacer />
      {keyOf(kriteria) && (
        <Button size="sm" variant="ghost" onClick={() => pick({})}>
          Kosongkan
        </Button>
      )}
      {canWrite && segmen && (
        <ActionButton
          size="sm"
          variant="ghost"
          intent="deleteSegmen"
          values={{ id: segmen.id }}
          confirm={`Hapus segmen ${segmen.nama}?`}
        >
          Hapus segmen
        </ActionButton>
      )}
      {canSend && segmen && (
        <LinkButton size="sm" variant="primary" to={withQuery(NEW_KAMPANYE_PATH, { segmen_id: segmen.id })}>
          Buat kampanye
        </LinkButton>
      )}
      {canWrite && !segmen && keyOf(kriteria) && (
        <FormDialog
          trigger={
            <Button size="sm" variant="primary">
              Simpan sebagai segmen
            </Button>
          }
          title="Simpan segmen"
          description="Isinya dihitung lagi setiap kali dipakai."
          size="sm"
          intent="saveSegmen"
          values={Object.fromEntries(Object.entries(kriteria).map(([name, value]) => [name, value ?? ""]))}
        >
          <TextField name="nama" label="Nama segmen" required autoFocus />
        </FormDialog>
      )}
    </Row>
  );

  return (
    <>
      <Worklist
        title="Kontak Pasien"
        actions={
          segments.length > 0 && (
            <Menu
              label="Segmen tersimpan"
              trigger={<Button>Segmen tersimpan</Button>}
              items={segments.map((saved) => ({ label: saved.nama, onSelect: () => pick(saved.kriteria) }))}
            />
          )
        }
        tabs={list.tabs}
        tab={list.tab}
        filters={<SearchBox label="Cari pasien" placeholder="Nama, No. RM atau nomor" />}
        rows={list.data}
        columns={Object.values(KONTAK_COLUMNS)}
        rowAction={(kontak) => (
          <KontakButtons
            kontak={kontak}
            message={kontak.setuju ? `Halo ${kontak.nama}, ` : undefined}
            onOpen={setOpen}
          />
        )}
        pagination={{ total: list.total, capped: list.capped }}
        empty="Tidak ada pasien yang cocok."
      >
        <KriteriaFields key={picked.turn} initial={picked.kriteria} choices={choices} footer={footer} />
      </Worklist>
      {open && <KontakDialog kontak={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
