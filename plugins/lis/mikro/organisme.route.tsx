import { MasterList } from "@nadi/platform/client";
import { CheckboxGroup, Grid, SelectField, Tabs, TextField } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { KELAS, MASTER_TABS, OrganismeForm, type Organisme } from "./master-schema";
import { organismeList } from "./master.server";

export const loader = organismeList.loader;
export const action = organismeList.action();

export default function OrganismeScreen(): ReactElement {
  const page = useLoaderData<typeof loader>();
  const { antibiotik, kelompok } = page.extra;
  const nameOf = (id: string | null): string | undefined =>
    antibiotik.find(({ value }) => value === id)?.label;
  return (
    <MasterList<Organisme>
      title="Organisme"
      description="Kelompok menentukan breakpoint yang dipakai. Aturan pakar mengalahkan hasil ukur."
      noun="organisme"
      page={page}
      writePermission="lis.master"
      dialogSize="lg"
      columns={[
        { header: "Organisme", key: "nama", sortable: true },
        { header: "Kelompok", key: "kelompok", sortable: true },
        { header: "Resisten alami", cell: (row) => row.resisten.map(nameOf).join(", "), hideOnPhone: true },
        { header: "Penanda", cell: (row) => row.penanda && `${row.penanda} bila ${nameOf(row.pemicu_id)} R` },
      ]}
      schema={OrganismeForm}
      fields={() => (
        <Grid columns={2}>
          <TextField name="nama" label="Nama organisme" autoFocus required />
          <TextField name="kelompok" label="Kelompok breakpoint" list="kelompok-organisme" required />
          <datalist id="kelompok-organisme">
            {kelompok.map((each) => (
              <option key={each} value={each} />
            ))}
          </datalist>
          <CheckboxGroup
            name="resisten"
            label="Selalu resisten terhadap"
            sections={[{ options: antibiotik }]}
            span="full"
          />
          <SelectField name="pemicu_id" label="Bila resisten terhadap" options={antibiotik} />
          <TextField name="penanda" label="Tandai sebagai" placeholder="MRSA" />
          <CheckboxGroup
            name="kelas_resisten"
            label="Dan laporkan R untuk kelas"
            sections={[{ options: KELAS }]}
            span="full"
          />
        </Grid>
      )}
    >
      <Tabs tabs={MASTER_TABS} />
    </MasterList>
  );
}
