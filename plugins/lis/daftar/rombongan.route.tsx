import { useJob } from "@nadi/platform/client";
import { form, screenAction, screenLoader } from "@nadi/platform/server";
import {
  ActionForm,
  Card,
  Checkbox,
  EmptyState,
  FieldError,
  FilterSelect,
  FormActions,
  Grid,
  HiddenField,
  Notice,
  Page,
  PrintButton,
  Status,
  SubmitButton,
  Table,
  Text,
} from "@nadi/platform/ui";
import { useLoaderData, useRevalidator } from "@remix-run/react";
import { useEffect, useState, type ReactElement } from "react";
import { listOrderable } from "../katalog/query.server";
import type { Orderable } from "../katalog/types";
import { KatalogPicker } from "../order/katalog-picker";
import { groupLabelPath, ORDERS_PATH } from "../paths";
import {
  listCompanies,
  listMembers,
  startGroup,
  type Company,
  type GroupOutcome,
  type Member,
} from "./rombongan.server";
import { GroupForm } from "./schema";

export const loader = screenLoader(async (ctx, { query }) => {
  const companies = await listCompanies(ctx);
  const company = companies.find(({ id }) => id === query.get("badan")) ?? companies[0];
  return {
    companies,
    company,
    members: company ? await listMembers(ctx, company.id) : [],
    katalog: await listOrderable(ctx),
  };
});

export const action = screenAction({
  order: form(GroupForm, async (ctx, input) => ({ data: { poolId: await startGroup(ctx, input) } })),
});

function JobNotice({ poolId }: { poolId: string }): ReactElement {
  const job = useJob<GroupOutcome>(poolId);
  const { revalidate } = useRevalidator();
  const isOver = job?.status === "done" || job?.status === "failed";
  useEffect(() => {
    if (isOver) revalidate();
  }, [isOver, revalidate]);
  if (job?.status === "failed")
    return <Notice tone="danger">{job.message} Kirim lagi untuk melanjutkan.</Notice>;
  if (!job?.result) return <Notice tone="info">Mendaftarkan peserta… {job?.progress ?? 0}%</Notice>;
  const { ordered, refused } = job.result;
  return (
    <Notice tone={refused.length > 0 ? "warning" : "success"} title={`${ordered} peserta terdaftar.`}>
      {refused.map(({ nama, message }, at) => (
        <Text key={at} as="div">
          {nama}: {message}
        </Text>
      ))}
    </Notice>
  );
}

function GroupOrder({
  company,
  members,
  katalog,
}: {
  company: Company;
  members: Member[];
  katalog: Orderable[];
}): ReactElement {
  const [poolId, setPoolId] = useState<string>();
  const [left, setLeft] = useState<string[]>([]);
  const open = members.filter(({ kunjungan_id }) => !kunjungan_id).map(({ id }) => id);
  const chosen = open.filter((id) => !left.includes(id));

  function nameCell({ id, nama, kunjungan_id }: Member): ReactElement | string {
    const toggle = (isChosen: boolean): void =>
      setLeft(isChosen ? left.filter((each) => each !== id) : [...left, id]);
    return kunjungan_id ? nama : <Checkbox label={nama} checked={chosen.includes(id)} onChange={toggle} />;
  }

  const everyone = (
    <Checkbox
      label="Pilih semua"
      checked={chosen.length === open.length}
      onChange={(all) => setLeft(all ? [] : open)}
    />
  );
  return (
    <ActionForm<{ poolId: string }>
      intent="order"
      schema={GroupForm}
      values={{ badan_usaha_id: company.id }}
      onSuccess={({ data }) => setPoolId(data?.poolId)}
    >
      {poolId && <JobNotice poolId={poolId} />}
      {!company.penjamin_id && (
        <Notice tone="warning">
          {company.nama} belum punya penjamin, jadi tiap peserta membayar sendiri.
        </Notice>
      )}
      <HiddenField name="pasien_ids" value={chosen} />
      <Grid columns={2}>
        <Card title="Peserta" flush actions={open.length > 0 && everyone}>
          <Table<Member>
            label="Peserta"
            rows={members}
            maxHeight={380}
            empty="Belum ada anggota. Tambah atau impor di menu Badan Usaha."
            columns={[
              { header: "Nama", cell: nameCell },
              { header: "No. RM", key: "no_rm", nowrap: true },
              { header: "Bagian", key: "bagian" },
              {
                header: "Hari ini",
                cell: ({ kunjungan_id }) => kunjungan_id && <Status tone="success">Terdaftar</Status>,
              },
            ]}
          />
        </Card>
        <Card title="Pemeriksaan tiap peserta">
          <KatalogPicker katalog={katalog} />
        </Card>
      </Grid>
      <FieldError name="pasien_ids" />
      <FormActions
        start={
          open.length < members.length && (
            <PrintButton url={groupLabelPath(company.id)}>Cetak semua label</PrintButton>
          )
        }
      >
        <SubmitButton disabled={chosen.length === 0}>Daftarkan {chosen.length} peserta</SubmitButton>
      </FormActions>
    </ActionForm>
  );
}

export default function Rombongan(): ReactElement {
  const { companies, company, members, katalog } = useLoaderData<typeof loader>();
  const options = companies.map(({ id, nama }) => ({ value: id, label: nama }));
  return (
    <Page
      title="Pemeriksaan Rombongan"
      back={ORDERS_PATH}
      actions={
        company && (
          <FilterSelect param="badan" label="Badan usaha" options={options} defaultValue={companies[0]?.id} />
        )
      }
    >
      {company ? (
        <GroupOrder key={company.id} company={company} members={members} katalog={katalog} />
      ) : (
        <EmptyState
          title="Belum ada badan usaha."
          description="Tambahkan perusahaan dan anggotanya di menu Badan Usaha."
        />
      )}
    </Page>
  );
}
