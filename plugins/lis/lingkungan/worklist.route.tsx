import { useLive } from "@nadi/platform/client";
import { formatRupiah } from "@nadi/platform/format";
import { form, readQuery, screenAction, screenLoader } from "@nadi/platform/server";
import {
  Button,
  Checkbox,
  DateTime,
  FormDialog,
  Grid,
  LinkButton,
  SearchBox,
  SelectField,
  Status,
  useCan,
  useToday,
  Worklist,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Plus } from "lucide-react";
import { useState, type ReactElement } from "react";
import { VERDICTS } from "./limits";
import { SampelFields } from "./sampel-fields";
import { receiveSampel } from "./sampel.server";
import {
  LINGKUNGAN_PATH,
  lingkunganChanged,
  SAMPEL_STATES,
  SampelForm,
  type BakuMutu,
  type Sampel,
} from "./schema";
import { countOpenSampel, listSampel, SampelQuery } from "./worklist.server";

export const loader = screenLoader(async (ctx, { query }) => ({
  page: await listSampel(ctx, readQuery(SampelQuery, query)),
  counts: await countOpenSampel(ctx),
  kinds: await ctx
    .db("lab_baku_mutu")
    .where({ aktif: true })
    .orderBy("nama")
    .select<Pick<BakuMutu, "id" | "nama" | "harga">[]>("id", "nama", "harga"),
}));

export const action = screenAction({
  receive: form(SampelForm, async (ctx, input) => ({
    message: "Sampel diterima. Tulis nomornya pada wadah.",
    redirect: `${LINGKUNGAN_PATH}/${await receiveSampel(ctx, input)}`,
  })),
});

const NEXT_STEP = { received: "Isi hasil", tested: "Verifikasi", verified: "Lihat", cancelled: "Lihat" };

export default function LingkunganWorklist(): ReactElement {
  const { page, counts, kinds } = useLoaderData<typeof loader>();
  const [isReceiving, setReceiving] = useState(false);
  const canWrite = useCan("lis.lingkungan.write");
  const today = useToday();
  useLive(lingkunganChanged);
  return (
    <>
      <Worklist<Sampel>
        title="Sampel Lingkungan"
        actions={
          canWrite && (
            <Button variant="primary" icon={Plus} shortcut="Alt+N" onClick={() => setReceiving(true)}>
              Terima sampel
            </Button>
          )
        }
        tabs={Object.entries(SAMPEL_STATES).map(([value, label]) => ({ value, label, count: counts[value] }))}
        filters={<SearchBox param="filter" placeholder="Nomor, pelanggan atau lokasi" />}
        filterParams={["filter"]}
        rows={page.data}
        columns={[
          { header: "Nomor", key: "nomor", nowrap: true },
          { header: "Pelanggan", key: "pelanggan" },
          { header: "Jenis", key: "jenis" },
          { header: "Lokasi", key: "lokasi", hideOnPhone: true },
          { header: "Diterima", nowrap: true, cell: (row) => <DateTime value={row.created_at} /> },
          {
            header: "Penilaian",
            cell: ({ penilaian, status }) =>
              penilaian &&
              status !== "received" && (
                <Status tone={VERDICTS[penilaian].tone}>{VERDICTS[penilaian].label}</Status>
              ),
          },
        ]}
        rowAction={(row) => (
          <LinkButton size="sm" to={`${LINGKUNGAN_PATH}/${row.id}`}>
            {NEXT_STEP[row.status]}
          </LinkButton>
        )}
        empty="Tidak ada sampel di daftar ini."
        pagination={{ total: page.total }}
      />
      <FormDialog
        open={isReceiving}
        onOpenChange={setReceiving}
        title="Terima sampel lingkungan"
        size="lg"
        intent="receive"
        schema={SampelForm}
        defaultValue={{ tanggal: today }}
      >
        <Grid columns={2}>
          <SelectField
            name="baku_mutu_id"
            label="Jenis sampel"
            options={kinds.map(({ id, nama, harga }) => ({
              value: id,
              label: `${nama} (${formatRupiah(harga)})`,
            }))}
            autoFocus
            required
          />
          <SampelFields />
          <Checkbox name="internal" label="Sampel milik sendiri, tidak ditagih" span="full" />
        </Grid>
      </FormDialog>
    </>
  );
}
