import { normalizeText } from "@nadi/platform/format";
import { form, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionButton,
  Button,
  FormDialog,
  Link,
  LinkButton,
  Picker,
  SearchBox,
  Status,
  Text,
  useCan,
  useUrlParams,
  Worklist,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Pencil } from "lucide-react";
import { useState, type ReactElement } from "react";
import { toAkunOption, type AkunOption } from "../akun/schema";
import { writableAkun } from "../jurnal/write.server";
import { AKUN_PATH, LEDGER_PATH } from "../paths";
import { listPemetaan, setPemetaan } from "./pemetaan.server";
import { loadBagan } from "./resolve.server";
import { PemetaanForm, type PemetaanRow } from "./schema";

export const loader = screenLoader(async (ctx) => ({
  rows: await listPemetaan(ctx),
  akun: writableAkun(await loadBagan(ctx)).map(toAkunOption),
}));

export const action = screenAction({
  map: form(PemetaanForm, async (ctx, input) => {
    await setPemetaan(ctx, input);
    return { message: "Pemetaan disimpan." };
  }),
});

const STATUS = {
  bawaan: { label: "Bawaan", tone: "neutral" },
  diubah: { label: "Diubah", tone: "info" },
  belum: { label: "Belum dipetakan", tone: "danger" },
} as const;

function effectOf({ status, kontrol }: PemetaanRow): string {
  if (status === "belum") return "Saldonya di akun penampung dipindahkan ke akun ini.";
  return kontrol
    ? "Saldonya ikut dipindahkan ke akun baru."
    : "Berlaku untuk transaksi berikutnya. Jurnal yang sudah ada tidak berubah.";
}

export default function PemetaanScreen(): ReactElement {
  const { rows, akun } = useLoaderData<typeof loader>();
  const [editing, setEditing] = useState<PemetaanRow>();
  const canWrite = useCan("keuangan.settings");
  const wanted = normalizeText(useUrlParams()[0].get("q") ?? "");
  const buttons = (row: PemetaanRow): ReactElement => (
    <>
      {row.status === "diubah" && (
        <ActionButton
          size="sm"
          variant="ghost"
          intent="map"
          values={{ pos: row.pos, metode_bayar_id: row.metode_bayar_id }}
        >
          Pakai bawaan
        </ActionButton>
      )}
      <Button size="sm" icon={Pencil} aria-label={`Ubah ${row.label}`} onClick={() => setEditing(row)}>
        Ubah
      </Button>
    </>
  );
  return (
    <>
      <Worklist<PemetaanRow>
        title="Pemetaan Akun"
        description="Ke akun mana setiap jenis transaksi dibukukan."
        actions={<LinkButton to={AKUN_PATH}>Bagan akun</LinkButton>}
        filters={<SearchBox label="Cari transaksi atau akun" />}
        rows={rows.filter((row) => normalizeText(`${row.bagian} ${row.label} ${row.akun}`).includes(wanted))}
        columns={[
          { header: "Bagian", cell: ({ bagian }) => <Text muted>{bagian}</Text> },
          {
            header: "Transaksi",
            cell: ({ label, metode_bayar_id }) => (
              <span style={{ paddingLeft: metode_bayar_id ? 16 : 0 }}>{label}</span>
            ),
          },
          {
            header: "Akun",
            cell: (row) => <Link to={`${LEDGER_PATH}?akun_id=${row.akun_id}`}>{row.akun}</Link>,
          },
          {
            header: "Status",
            cell: ({ status }) => <Status tone={STATUS[status].tone}>{STATUS[status].label}</Status>,
          },
        ]}
        rowAction={canWrite ? buttons : undefined}
      />
      {editing && (
        <FormDialog
          open
          onOpenChange={() => setEditing(undefined)}
          title={editing.label}
          description={`Sekarang ke ${editing.akun}. ${effectOf(editing)}`}
          intent="map"
          schema={PemetaanForm}
          values={{ pos: editing.pos, metode_bayar_id: editing.metode_bayar_id }}
        >
          <Picker<AkunOption>
            name="akun_id"
            label="Akun"
            options={akun}
            defaultOption={editing.status === "belum" ? null : { id: editing.akun_id, label: editing.akun }}
            autoFocus
            required
          />
        </FormDialog>
      )}
    </>
  );
}
