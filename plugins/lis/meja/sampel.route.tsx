import { id } from "@nadi/platform/schema";
import { form, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionForm,
  Badge,
  Card,
  Checkbox,
  CheckboxGroup,
  DateField,
  Notice,
  PrintButton,
  Row,
  Spacer,
  SubmitButton,
  TextField,
  useCan,
  useToday,
} from "@nadi/platform/ui";
import { getBillStatus } from "@nadi/tagihan/contract.server";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { ItemsForm } from "../hasil/schema";
import { CancelDialog } from "../order/cancel-dialog";
import { cancelForm, listCancellable } from "../order/cancel.server";
import { labelPath, STEPS } from "../paths";
import { collectAsEntered, listTubeRows, type TubeRow } from "../sampel/collection.server";
import { rejectSampel } from "../sampel/reject.server";
import { receiveSampel, undoCollection } from "../sampel/sampel.server";
import { CollectForm, RejectForm } from "../sampel/schema";
import { TubeTable } from "../sampel/tube-table";
import { MejaFrame } from "./frame";
import { openMeja } from "./meja.server";

export const loader = screenLoader(async (ctx, args) => {
  const { meja, visit, items } = await openMeja(ctx, args, "sampel");
  const undrawn = items.filter(({ diambil_at }) => !diambil_at).map(({ tes_id }) => tes_id);
  return {
    meja,
    tubes: await listTubeRows(ctx, visit.id, items),
    cancellable: ctx.can(["lis.order", "lis.register", "lis.result"])
      ? await listCancellable(ctx, items)
      : null,
    persiapan: await ctx
      .db("lab_tes")
      .whereIn("id", undrawn)
      .whereNotNull("persiapan")
      .distinct()
      .pluck<string[]>("persiapan"),
    isUnpaid: !(await getBillStatus(ctx, visit.id)).isSettled,
  };
});

const handling = { permission: "lis.sampel" };

export const action = screenAction({
  collect: form(
    CollectForm,
    async (ctx, input) => {
      await collectAsEntered(ctx, input);
      return {
        message: `${input.ids.length} sampel ${input.terima ? "diterima" : "diambil"}.`,
        redirect: STEPS.sampel.list,
      };
    },
    handling,
  ),
  receive: form(
    ItemsForm,
    (ctx, { ids }) => receiveSampel(ctx, ids).then(() => ({ message: "Sampel diterima." })),
    handling,
  ),
  reject: form(
    RejectForm,
    (ctx, input) =>
      rejectSampel(ctx, input).then(() => ({ message: "Sampel ditolak. Tabung baru menunggu diambil." })),
    handling,
  ),
  undo: form(v.object({ id: id() }), (ctx, input) => undoCollection(ctx, input.id), handling),
  cancel: cancelForm,
});

function Collection({ pending }: { pending: TubeRow[] }): ReactElement {
  const worksAtBench = useCan("lis.result");
  const today = useToday();
  const options = pending.map((tube) => ({ value: tube.id, label: `${tube.spesimen} (${tube.tabung})` }));
  return (
    <Card title="Ambil sampel">
      <ActionForm
        intent="collect"
        schema={CollectForm}
        defaultValue={{ ids: pending.map((tube) => tube.id), tanggal: today }}
      >
        <CheckboxGroup name="ids" label="Tabung" sections={[{ options }]} />
        <Checkbox name="cocok" label="Nama dan tanggal lahir pasien cocok dengan label" autoFocus />
        <Row align="start">
          <DateField name="tanggal" label="Tanggal" max={today} width={150} />
          <TextField name="jam" label="Jam ambil" placeholder="Sekarang" width={110} />
        </Row>
        <Row justify="end">
          {worksAtBench && (
            <SubmitButton name="terima" value="1" shortcut="Ctrl+Enter">
              Ambil dan terima
            </SubmitButton>
          )}
          <SubmitButton variant={worksAtBench ? "secondary" : "primary"}>Ambil, kirim ke lab</SubmitButton>
        </Row>
      </ActionForm>
    </Card>
  );
}

export default function Sampel(): ReactElement {
  const { meja, tubes, cancellable, persiapan, isUnpaid } = useLoaderData<typeof loader>();
  const pending = tubes.filter(({ status }) => status === "pending");
  const canCollect = useCan("lis.sampel");
  return (
    <MejaFrame meja={meja}>
      {persiapan.length > 0 && (
        <Notice tone="warning">Tanyakan persiapan pasien: {persiapan.join("; ")}.</Notice>
      )}
      <Row>
        {tubes.length > 0 && (
          <PrintButton url={labelPath(meja.kunjunganId)} shortcut="Alt+P">
            Cetak label
          </PrintButton>
        )}
        {isUnpaid && <Badge tone="warning">Belum lunas</Badge>}
        <Spacer />
        {cancellable && <CancelDialog {...cancellable} />}
      </Row>
      <TubeTable tubes={tubes} />
      {canCollect && pending.length > 0 && (
        <Collection key={pending.map((tube) => tube.id).join()} pending={pending} />
      )}
    </MejaFrame>
  );
}
