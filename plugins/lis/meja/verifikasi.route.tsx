import { form, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionButton,
  ActionForm,
  FormActions,
  HiddenField,
  Row,
  SubmitButton,
  useCan,
} from "@nadi/platform/ui";
import { workspacePath } from "@nadi/rekam-medis/contract";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { releaseResults, retractResults } from "../hasil/release.server";
import { ItemsForm, ReasonedItems, VerifyForm } from "../hasil/schema";
import { returnResults, verifyResults } from "../hasil/sign.server";
import { callForm } from "../kritis/kritis.server";
import { ItemsDialog } from "../order/items-dialog";
import { idsOf } from "../order/query.server";
import { BACK_TO_NOTE, stepPath, STEPS } from "../paths";
import { SuratList } from "../surat/surat-list";
import { listSuratRows } from "../surat/surat.server";
import { named } from "./cells";
import { MejaFrame } from "./frame";
import { benchRows, openMeja, type BenchRow } from "./meja.server";
import { ReviewTable, SelectAll, useSelection } from "./review-table";

export const loader = screenLoader(async (ctx, args) => {
  const opened = await openMeja(ctx, args, "verifikasi");
  return {
    meja: opened.meja,
    // Any released result may need amending.
    rows: await benchRows(ctx, opened, { everything: !opened.meja.counts.verifikasi }),
    surat: await listSuratRows(ctx, idsOf(opened.meja.orders)),
  };
});

export const action = screenAction({
  verify: form(
    VerifyForm,
    async (ctx, { hasil, rilis }, { id, query }) => {
      if (rilis) ctx.require("lis.release");
      await verifyResults(ctx, hasil);
      if (!rilis) return { message: `${hasil.length} hasil disetujui dan belum dirilis.` };
      await releaseResults(ctx, idsOf(hasil));
      const redirect = query.has(BACK_TO_NOTE) ? workspacePath(id("id_kunjungan")) : STEPS.verifikasi.list;
      return { message: `${hasil.length} hasil dirilis.`, redirect };
    },
    { permission: "lis.verify" },
  ),
  release: form(
    ItemsForm,
    (ctx, { ids }) => releaseResults(ctx, ids).then(() => ({ message: `${ids.length} hasil dirilis.` })),
    { permission: "lis.release" },
  ),
  return: form(
    ReasonedItems,
    (ctx, input) => returnResults(ctx, input).then(() => ({ message: "Hasil dikembalikan ke analis." })),
    { permission: "lis.verify" },
  ),
  retract: form(
    ReasonedItems,
    async (ctx, input, { id }) => {
      await retractResults(ctx, input);
      const redirect = ctx.can("lis.result") ? stepPath("hasil", id("id_kunjungan")) : undefined;
      return { message: "Hasil ditarik. Perbaiki, lalu setujui dan rilis lagi.", redirect };
    },
    { permission: "lis.amend" },
  ),
  call: callForm,
});

function Corrections({ rows }: { rows: BenchRow[] }): ReactElement {
  const signed = rows.filter(({ status }) => status === "validated" || status === "verified");
  return (
    <>
      {useCan("lis.verify") && (
        <ItemsDialog
          title="Kembalikan ke analis"
          intent="return"
          schema={ReasonedItems}
          sections={[{ rows: named(signed, rows) }]}
        />
      )}
      {useCan("lis.amend") && (
        <ItemsDialog
          title="Ralat hasil"
          description="Hasil ini langsung ditarik dari dokter, surat dan tautan pasien. Alasannya tercetak pada versi berikutnya."
          intent="retract"
          schema={ReasonedItems}
          danger
          sections={[
            {
              rows: named(
                rows.filter(({ rilis_id }) => rilis_id),
                rows,
              ),
            },
          ]}
        />
      )}
    </>
  );
}

function VerifyResults({ rows, word }: { rows: BenchRow[]; word: string }): ReactElement {
  const [canVerify, canRelease] = [useCan("lis.verify"), useCan("lis.release")];
  const selection = useSelection(rows, "validated");
  const releasable = useSelection(rows, "verified").ready.map(({ id }) => id);
  const { chosen } = selection;
  const isVerifying = canVerify && selection.ready.length > 0;
  const others = (
    <Row gap={2}>
      {isVerifying && <SelectAll selection={selection} />}
      <Corrections rows={rows} />
    </Row>
  );
  return (
    <ActionForm intent="verify" label={word}>
      <HiddenField name="hasil" value={chosen.map(({ id, hasil_id }) => ({ id, hasil_id }))} />
      <ReviewTable rows={rows} selection={canVerify ? selection : undefined} />
      <FormActions start={others}>
        {canRelease && releasable.length > 0 && (
          <ActionButton
            variant={isVerifying ? "secondary" : "primary"}
            intent="release"
            values={{ ids: releasable }}
          >
            Rilis {releasable.length} hasil
          </ActionButton>
        )}
        {isVerifying && (
          <SubmitButton variant={canRelease ? "secondary" : "primary"} disabled={chosen.length === 0}>
            {word} saja
          </SubmitButton>
        )}
        {isVerifying && canRelease && (
          <SubmitButton name="rilis" value="1" shortcut="Ctrl+Enter" disabled={chosen.length === 0}>
            {word} dan rilis {chosen.length} hasil
          </SubmitButton>
        )}
      </FormActions>
    </ActionForm>
  );
}

export default function Verifikasi(): ReactElement {
  const { meja, rows, surat } = useLoaderData<typeof loader>();
  return (
    <MejaFrame meja={meja}>
      <VerifyResults key={meja.kunjunganId} rows={rows} word={meja.istilah.dokter} />
      <SuratList surat={surat} orders={meja.orders} />
    </MejaFrame>
  );
}
