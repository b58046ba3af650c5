import { flag, id, list, text } from "@nadi/platform/schema";
import { createApiKey, form, ListQuery, readQuery, screenAction, screenLoader } from "@nadi/platform/server";
import { Page, Tabs } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { listKontrol, listMeasuredTests } from "../qc/kontrol.server";
import { AlatActions, AlatList } from "./alat-list";
import { createAlat, listAlatStatus, setAlatActive, updateAlat } from "./alat.server";
import { Inbox } from "./inbox";
import {
  assign,
  dismiss,
  ignoreUnknownCodes,
  listInbox,
  listUnknownCodes,
  retry,
  saveKode,
} from "./inbox.server";
import { listPesan } from "./log.server";
import { PesanList } from "./pesan-list";
import { ALAT_PATH, AlatEdit, AlatForm, KodeForm } from "./schema";
import { useAlatStatus } from "./use-alat-status";

export const loader = screenLoader(async (ctx, { query }) => {
  const tab = query.get("tab");
  const page = readQuery(ListQuery, query);
  const isInbox = tab === "masuk";
  const lots = isInbox ? await listKontrol(ctx) : [];
  return {
    isInbox,
    alat: await listAlatStatus(ctx),
    inbox: await listInbox(ctx, isInbox ? page : { rowsPerPage: 1 }),
    codes: await listUnknownCodes(ctx),
    tests: isInbox ? await listMeasuredTests(ctx) : [],
    lots: lots.map((lot) => ({
      alat_id: lot.alat_id,
      value: lot.id,
      label: `${lot.nama} level ${lot.level}, lot ${lot.nomor_lot}`,
    })),
    pesan: tab === "pesan" ? await listPesan(ctx, page) : null,
  };
});

const values = { ids: list(id(), { min: 1, max: 1000 }) };
const setting = { permission: "lis.alat.atur" };

export const action = screenAction({
  create: form(
    AlatForm,
    async (ctx, input) => ({
      message: "Alat ditambahkan. Periksa kodenya.",
      redirect: `${ALAT_PATH}/alat/${await createAlat(ctx, input)}`,
    }),
    setting,
  ),
  update: form(
    AlatEdit,
    (ctx, input) => updateAlat(ctx, input).then(() => ({ message: "Alat disimpan." })),
    setting,
  ),
  setActive: form(
    v.object({ id: id(), aktif: flag() }),
    (ctx, input) => setAlatActive(ctx, input.id, input.aktif),
    setting,
  ),
  key: form(
    v.object({}),
    async (ctx, _input, { origin }) => {
      const key = await createApiKey(ctx, {
        nama: `Bridge laboratorium ${ctx.cabang.nama}`,
        scope: ["lis.bridge"],
      });
      return { data: { url: origin, key } };
    },
    { permission: "lis.bridge" },
  ),
  saveKode: form(KodeForm, async (ctx, input) => ({ message: await saveKode(ctx, input) })),
  ignoreCodes: form(v.object({}), (ctx) =>
    ignoreUnknownCodes(ctx).then(() => ({ message: "Kode diabaikan." })),
  ),
  toTube: form(v.object({ ...values, barcode: text({ max: 100 }) }), async (ctx, { ids, barcode }) => ({
    message: await assign(ctx, ids, { barcode }),
  })),
  toLot: form(v.object({ ...values, kontrol_id: id() }), async (ctx, { ids, kontrol_id }) => ({
    message: await assign(ctx, ids, { kontrolId: kontrol_id }),
  })),
  retry: form(v.object(values), async (ctx, { ids }) => ({ message: await retry(ctx, ids) })),
  dismiss: form(v.object({ ...values, alasan: text() }), (ctx, { ids, alasan }) =>
    dismiss(ctx, ids, alasan).then(() => ({ message: "Hasil dibuang. Pesan aslinya tetap tersimpan." })),
  ),
});

export default function AlatScreen(): ReactElement {
  const { isInbox, alat, pesan, ...inbox } = useLoaderData<typeof loader>();
  useAlatStatus();
  return (
    <Page title="Alat Laboratorium" actions={<AlatActions alat={alat} />}>
      <Tabs
        value={isInbox ? "masuk" : pesan ? "pesan" : "alat"}
        tabs={[
          { value: "alat", label: "Sambungan", to: ALAT_PATH },
          {
            value: "masuk",
            label: "Kotak masuk",
            count: inbox.inbox.total + inbox.codes.length,
            to: `${ALAT_PATH}?tab=masuk`,
          },
          { value: "pesan", label: "Pesan", to: `${ALAT_PATH}?tab=pesan` },
        ]}
      />
      {isInbox ? <Inbox {...inbox} /> : pesan ? <PesanList page={pesan} /> : <AlatList alat={alat} />}
    </Page>
  );
}
