import { MasterList } from "@nadi/platform/client";
import { Link, LinkButton, SelectField, Text, TextField } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { LEDGER_PATH, PEMETAAN_PATH } from "../paths";
import { akunList, type AkunRow } from "./akun.server";
import { KELOMPOK, normalSign } from "./kelompok";
import { AkunForm } from "./schema";

export const loader = akunList.loader;
export const action = akunList.action();

export default function AkunScreen(): ReactElement {
  const page = useLoaderData<typeof loader>();
  return (
    <MasterList<AkunRow>
      title="Bagan Akun"
      noun="akun"
      page={page}
      writePermission="keuangan.settings"
      actions={<LinkButton to={PEMETAAN_PATH}>Pemetaan akun</LinkButton>}
      columns={[
        {
          header: "Kode",
          key: "kode",
          sortable: true,
          cell: ({ id, kode }) => <Link to={`${LEDGER_PATH}?akun_id=${id}`}>{kode}</Link>,
        },
        { header: "Nama akun", key: "nama", sortable: true },
        { header: "Kelompok", cell: ({ kelompok }) => KELOMPOK[kelompok] },
        { header: "Saldo normal", cell: ({ kelompok }) => (normalSign(kelompok) > 0 ? "Debit" : "Kredit") },
        {
          header: "Terisi otomatis dari",
          hideOnPhone: true,
          cell: ({ id }) => <Text muted>{page.extra.uses[id]}</Text>,
        },
      ]}
      schema={AkunForm}
      fields={() => (
        <>
          <TextField name="kode" label="Kode akun" autoFocus required />
          <TextField name="nama" label="Nama akun" required />
          <SelectField
            name="kelompok"
            label="Kelompok"
            hint="Menentukan tempatnya di neraca, laba rugi dan arus kas."
            options={KELOMPOK}
            required
          />
        </>
      )}
    />
  );
}
