import { formatMonth, formatRupiah } from "@nadi/platform/format";
import { choice, id, optional } from "@nadi/platform/schema";
import { form, readQuery, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionForm,
  Button,
  DateField,
  DocumentPage,
  FormActions,
  Grid,
  LinesTable,
  Notice,
  Picker,
  Row,
  RupiahField,
  Segmented,
  Status,
  SubmitButton,
  TextField,
  useLines,
  useShell,
  useToday,
  type Column,
  type Line,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { toAkunOption, type AkunOption } from "../akun/schema";
import { documentPath, JURNAL_PATH } from "../paths";
import { loadBagan } from "../pemetaan/resolve.server";
import { findAdjustmentDay } from "../periode/close.server";
import { getJurnal, listBaris } from "./read.server";
import { JurnalForm } from "./schema";
import { writableAkun, writeJurnal } from "./write.server";

const Query = v.object({ jenis: optional(choice(["umum", "penyesuaian"])), salin: optional(id()) });

export const loader = screenLoader(async (ctx, { query }) => {
  const { salin, ...asked } = readQuery(Query, query);
  const copied = salin ? await getJurnal(ctx, { id: salin }) : null;
  const jenis = copied?.jenis === "penyesuaian" ? copied.jenis : (asked.jenis ?? "umum");
  return {
    akun: writableAkun(await loadBagan(ctx)).map(toAkunOption),
    jenis,
    adjustmentDay: jenis === "penyesuaian" ? await findAdjustmentDay(ctx) : null,
    keterangan: copied?.keterangan ?? "",
    baris: copied ? await listBaris(ctx, [copied.id]) : [],
  };
});

export const action = screenAction({
  save: form(JurnalForm, async (ctx, input) => {
    const saved = await writeJurnal(ctx, input);
    return { message: `Jurnal ${saved.nomor} dibukukan.`, redirect: documentPath(saved) };
  }),
});

interface Entry {
  akun: AkunOption | null;
  debit: number | null;
  kredit: number | null;
  catatan: string | null;
}

const BLANK: Entry = { akun: null, debit: null, kredit: null, catatan: null };

/** Typing on one side empties the other. */
function amountColumn(side: "debit" | "kredit", header: string, total: number): Column<Line<Entry>> {
  return {
    header,
    width: 170,
    numeric: true,
    footer: formatRupiah(total),
    cell: (line, index) => (
      <div style={{ minWidth: 140 }}>
        <RupiahField
          name={line.field(side)}
          label={`${header} baris ${index + 1}`}
          hideLabel
          value={line.value[side]}
          onChange={(amount) =>
            line.update({ ...(amount ? { debit: null, kredit: null } : {}), [side]: amount })
          }
        />
      </div>
    ),
  };
}

export default function NewJurnal(): ReactElement {
  const { akun, baris, adjustmentDay, ...head } = useLoaderData<typeof loader>();
  const today = useToday();
  const copied = baris.map(({ akun_id, debit, kredit, catatan }) => ({
    akun: akun.find((option) => option.id === akun_id) ?? null,
    debit: debit || null,
    kredit: kredit || null,
    catatan,
  }));
  const lines = useLines<Entry>("baris", copied.length > 0 ? copied : [BLANK, BLANK]);
  const sum = (side: "debit" | "kredit"): number =>
    lines.values.reduce((total, line) => total + (line[side] ?? 0), 0);
  const gap = sum("debit") - sum("kredit");

  /** A line with no amount yet is offered what would balance the journal. */
  function choose(line: Line<Entry>, chosen: AkunOption | null): void {
    const isEmpty = !line.value.debit && !line.value.kredit;
    line.update({
      akun: chosen,
      ...(chosen && isEmpty && gap !== 0 && (gap > 0 ? { kredit: gap } : { debit: -gap })),
    });
  }

  return (
    <ActionForm
      intent="save"
      schema={JurnalForm}
      defaultValue={{ ...head, tanggal: adjustmentDay ?? today }}
      warnUnsaved
    >
      <DocumentPage
        title="Jurnal Baru"
        description={useShell().cabang.nama}
        back={JURNAL_PATH}
        header={
          <Grid columns="auto 150px 1fr 160px">
            <Segmented name="jenis" label="Jenis" options={{ umum: "Umum", penyesuaian: "Penyesuaian" }} />
            <DateField name="tanggal" label="Tanggal" required />
            <TextField name="keterangan" label="Keterangan" autoFocus required />
            <TextField name="referensi" label="No. bukti" />
          </Grid>
        }
        footer={
          <FormActions>
            <SubmitButton shortcut="Ctrl+Enter">Bukukan</SubmitButton>
          </FormActions>
        }
      >
        {adjustmentDay && (
          <Notice title={`${formatMonth(adjustmentDay)} belum ditutup`}>
            Karena itu tanggalnya diisi akhir bulan tersebut. Ubah bila penyesuaian ini untuk bulan lain.
          </Notice>
        )}
        <LinesTable
          label="Baris jurnal"
          lines={lines}
          columns={[
            {
              header: "Akun",
              footer: "Total",
              cell: (line, index) => (
                <div style={{ minWidth: 200 }}>
                  <Picker<AkunOption>
                    name={line.field("akun_id")}
                    label={`Akun baris ${index + 1}`}
                    hideLabel
                    placeholder="Ketik kode atau nama akun"
                    autoFocus={line.key >= Math.max(copied.length, 2)}
                    options={akun}
                    value={line.value.akun}
                    onChange={(chosen) => choose(line, chosen)}
                  />
                </div>
              ),
            },
            amountColumn("debit", "Debit", sum("debit")),
            amountColumn("kredit", "Kredit", sum("kredit")),
            {
              header: "Catatan",
              cell: (line, index) => (
                <div style={{ minWidth: 140 }}>
                  <TextField
                    name={line.field("catatan")}
                    label={`Catatan baris ${index + 1}`}
                    hideLabel
                    defaultValue={line.value.catatan ?? ""}
                  />
                </div>
              ),
            },
          ]}
        />
        <Row justify="between">
          <Button icon={Plus} shortcut="Alt+N" onClick={() => lines.add(BLANK)}>
            Tambah baris
          </Button>
          <div role="status">
            {gap !== 0 && (
              <Status tone="warning">{`${gap > 0 ? "Kredit" : "Debit"} kurang ${formatRupiah(Math.abs(gap))}`}</Status>
            )}
            {gap === 0 && sum("debit") > 0 && <Status tone="success">Seimbang</Status>}
          </div>
        </Row>
      </DocumentPage>
    </ActionForm>
  );
}
