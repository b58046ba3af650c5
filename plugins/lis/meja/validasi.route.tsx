import { form, screenAction, screenLoader } from "@nadi/platform/server";
import { ActionForm, FormActions, HiddenField, SubmitButton, TextField, useCan } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { ValidateForm } from "../hasil/schema";
import { validateResults } from "../hasil/sign.server";
import { sharesSuspicion } from "../hasil/suspicion";
import { callForm, openKritis } from "../kritis/kritis.server";
import { STEPS } from "../paths";
import { MejaFrame } from "./frame";
import { benchRows, openMeja, type BenchRow } from "./meja.server";
import { ReviewTable, SelectAll, useSelection } from "./review-table";

export const loader = screenLoader(async (ctx, args) => {
  const opened = await openMeja(ctx, args, "validasi");
  return { meja: opened.meja, rows: await benchRows(ctx, opened) };
});

export const action = screenAction({
  validate: form(
    ValidateForm,
    async (ctx, input, { id }) => {
      await validateResults(ctx, input);
      // The analyst stays while a critical value has yet to be phoned through.
      const [untold] = await openKritis(ctx).where("o.kunjungan_id", id("id_kunjungan"));
      const list = STEPS[ctx.can("lis.result") ? "hasil" : "validasi"].list;
      return {
        message: `${input.hasil.length} hasil diteruskan ke dokter.`,
        redirect: untold ? undefined : list,
      };
    },
    { permission: "lis.validate" },
  ),
  call: callForm,
});

function ValidateResults({ rows, word }: { rows: BenchRow[]; word: string }): ReactElement {
  const selection = useSelection(rows, "resulted");
  const { chosen } = selection;

  function answer(row: BenchRow): ReactElement | undefined {
    if (!row.peringatan || !chosen.includes(row)) return undefined;
    return (
      <TextField
        name={`hasil[${chosen.indexOf(row)}].tanggapan`}
        label={`Tanggapan ${row.nama}`}
        placeholder="Tanggapan, misalnya: diulang, hasil sama"
        defaultValue={row.tanggapan}
        hideLabel
        required
      />
    );
  }

  function answerSample(row: BenchRow): ReactElement | undefined {
    const at = chosen.findIndex((each) => sharesSuspicion(each, row));
    if (at < 0) return undefined;
    return (
      <TextField
        name={`hasil[${at}].tanggapan_sampel`}
        label={`Tanggapan sampel ${row.barcode}`}
        placeholder="Tanggapan, misalnya: apusan diperiksa, tidak ada sel blas"
        defaultValue={row.tanggapan_sampel}
        hideLabel
        required
      />
    );
  }

  return (
    <ActionForm intent="validate" label={word}>
      <HiddenField name="hasil" value={chosen.map(({ id, hasil_id }) => ({ id, hasil_id }))} />
      <ReviewTable rows={rows} selection={selection} answer={answer} answerSample={answerSample} />
      <FormActions start={<SelectAll selection={selection} />}>
        <SubmitButton shortcut="Ctrl+Enter" disabled={chosen.length === 0}>
          {word} {chosen.length} hasil
        </SubmitButton>
      </FormActions>
    </ActionForm>
  );
}

export default function Validasi(): ReactElement {
  const { meja, rows } = useLoaderData<typeof loader>();
  const canValidate = useCan("lis.validate");
  return (
    <MejaFrame meja={meja}>
      {canValidate ? (
        <ValidateResults key={meja.kunjunganId} rows={rows} word={meja.istilah.analis} />
      ) : (
        <ReviewTable rows={rows} />
      )}
    </MejaFrame>
  );
}
