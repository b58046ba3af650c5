import {
  ActionForm,
  FormActions,
  HiddenField,
  Kbd,
  Row,
  SubmitButton,
  Table,
  Text,
  TextField,
} from "@nadi/platform/ui";
import { useState, type KeyboardEvent, type ReactElement, type ReactNode } from "react";
import { readNilai } from "../hasil/nilai";
import { deltaWarning, flagOf, isAbnormal, TANDA, type Tanda } from "../hasil/tanda";
import { Note, Value } from "../hasil/value";
import { ItemStatusWord } from "../order/columns";
import { ON_BENCH } from "../order/types";
import { nameOf, Remarks, YARDSTICK_COLUMNS } from "./cells";
import type { BenchRow } from "./meja.server";
import { RunsDialog } from "./runs-dialog";

interface Draft {
  nilai: string;
  catatan: string;
  /** The result that stood when the typing began. */
  over: string | null;
}

interface Verdict {
  nilai: string | null;
  tanda: Tanda | null;
  peringatan: string | null;
  fault?: string;
}

const isTypable = (row: BenchRow): boolean =>
  ON_BENCH.includes(row.status) && !row.rumus && row.jenis !== "kultur";

/** Judges what is being typed by the same rules as the server will. */
function verdictOf(row: BenchRow, draft: Draft | undefined): Verdict {
  if (!draft || draft.nilai === row.nilai) return row;
  const read = readNilai(draft.nilai, row.rules);
  if ("fault" in read)
    return { nilai: null, tanda: null, peringatan: null, fault: draft.nilai.trim() && read.fault };
  const tanda = flagOf(read, row.rules, row.limits);
  return { nilai: read.nilai, tanda, peringatan: deltaWarning(row.rules, read, row.previous) };
}

/** Enter and the arrows walk down a column. Enter in its last cell goes to Simpan. */
function walk(event: KeyboardEvent<HTMLInputElement>): void {
  const step = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || event.ctrlKey || event.altKey) return;
  event.preventDefault();
  const { form, dataset } = event.currentTarget;
  const cells = [...(form?.querySelectorAll<HTMLInputElement>(`[data-column=${dataset.column}]`) ?? [])];
  const next = cells[cells.indexOf(event.currentTarget) + step];
  if (next) {
    next.focus();
    next.select();
    next.scrollIntoView({ block: "center" });
  } else if (event.key === "Enter" && step === 1) form?.querySelector<HTMLElement>("[type=submit]")?.focus();
}

function Flag({ row, verdict }: { row: BenchRow; verdict: Verdict }): ReactElement {
  const { tanda, peringatan } = verdict;
  return (
    <>
      {isAbnormal(tanda) && (
        <Text strong nowrap tone={TANDA[tanda].tone}>
          {TANDA[tanda].mark} {TANDA[tanda].label}
        </Text>
      )}
      <Note warn>{peringatan}</Note>
      <Remarks row={row} />
    </>
  );
}

function hintFor({ jenis, rules }: BenchRow): string | undefined {
  return jenis === "titer" ? "1/160" : rules.pilihan.join(" / ") || undefined;
}

export function EntryGrid({ rows, actions }: { rows: BenchRow[]; actions: ReactNode }): ReactElement {
  const [drafts, setDrafts] = useState<Record<string, Draft>>({});
  const [typingIn, setTypingIn] = useState<string>();
  const typable = rows.filter(isTypable);
  const [firstId] = useState((typable.find(({ nilai }) => nilai === null) ?? typable[0])?.id);
  const valuesOf = (row: BenchRow): Draft =>
    drafts[row.id] ?? { nilai: row.nilai ?? "", catatan: row.catatan ?? "", over: row.hasil_id };
  const edit = (row: BenchRow, change: Partial<Draft>): void =>
    setDrafts((before) => ({ ...before, [row.id]: { ...valuesOf(row), ...change } }));
  const field = (row: BenchRow): string => `hasil[${typable.indexOf(row)}]`;

  function valueCell(row: BenchRow): ReactElement {
    if (!isTypable(row)) return <Value {...row} />;
    const draft = drafts[row.id];
    const { nilai, fault } = verdictOf(row, draft);
    return (
      <>
        <HiddenField
          name={field(row)}
          value={{ id: row.id, hasil_id: row.hasil_id, diubah: Boolean(draft) }}
        />
        <TextField
          name={`${field(row)}.nilai`}
          label={nameOf(row, rows)}
          hideLabel
          data-column="nilai"
          autoFocus={row.id === firstId}
          placeholder={hintFor(row)}
          value={valuesOf(row).nilai}
          error={typingIn === row.id || !fault ? undefined : fault}
          onChange={(typed) => edit(row, { nilai: typed })}
          onKeyDown={walk}
          onFocus={() => setTypingIn(row.id)}
          onBlur={() => {
            setTypingIn(undefined);
            if (draft && nilai) edit(row, { nilai });
          }}
        />
        <Note warn>
          {Boolean(draft) && draft?.over !== row.hasil_id && `Baru masuk: ${row.nilai ?? "–"}`}
        </Note>
      </>
    );
  }

  function noteCell(row: BenchRow): ReactNode {
    if (!isTypable(row)) return row.catatan ?? (row.rumus && <Text muted>Dihitung</Text>);
    return (
      <TextField
        name={`${field(row)}.catatan`}
        label={`Catatan ${nameOf(row, rows)}`}
        hideLabel
        data-column="catatan"
        value={valuesOf(row).catatan}
        onChange={(catatan) => edit(row, { catatan })}
        onKeyDown={walk}
      />
    );
  }

  const help = (
    <Row gap={2}>
      {actions}
      <Text muted size="sm">
        <Kbd>Enter</Kbd> ke baris berikut. Pilihan cukup diketik awalnya.
      </Text>
    </Row>
  );
  return (
    <ActionForm intent="save" label="Hasil" warnUnsaved onSuccess={() => setDrafts({})}>
      <Table<BenchRow>
        label="Hasil pemeriksaan"
        rows={rows}
        empty="Tidak ada pemeriksaan."
        columns={[
          { header: "Pemeriksaan", cell: (row) => nameOf(row, rows) },
          { header: "Hasil", width: 170, cell: valueCell },
          {
            header: "Tanda",
            width: 140,
            cell: (row) => <Flag row={row} verdict={verdictOf(row, drafts[row.id])} />,
          },
          ...YARDSTICK_COLUMNS,
          { header: "Catatan", width: 150, hideOnPhone: true, cell: noteCell },
          {
            header: "Status",
            cell: (row) => (
              <Row gap={1} wrap={false}>
                <div>
                  <ItemStatusWord status={row.status} />
                  <Note>{row.alat_nama}</Note>
                </div>
                <RunsDialog row={row} canChoose={isTypable(row)} />
              </Row>
            ),
          },
        ]}
      />
      <FormActions start={help}>
        <SubmitButton shortcut="Ctrl+Enter" disabled={typable.length === 0}>
          Simpan
        </SubmitButton>
      </FormActions>
    </ActionForm>
  );
}
