import { addDays, daysBetween, type PlainDate } from "@nadi/platform/format";
import { Card, DateField, Grid, SelectField, TextField, useToday } from "@nadi/platform/ui";
import { Fragment, useState, type ReactElement } from "react";
import type { Invoice } from "../schema";
import type { Recipient } from "./recipients.server";

interface HeaderFieldsProps {
  recipients: Recipient[];
  recipient: Recipient | undefined;
  onRecipient: (recipient: Recipient | undefined) => void;
  /** For someone who is not in the list. */
  termin: number;
  draft?: Invoice;
}

export function HeaderFields({
  recipients,
  recipient,
  onRecipient,
  termin,
  draft,
}: HeaderFieldsProps): ReactElement {
  const today = useToday();
  const [address, setAddress] = useState<Invoice | Recipient | undefined>(draft ?? recipient);
  const [tanggal, setTanggal] = useState<PlainDate | null>(draft?.tanggal ?? today);
  const [due, setDue] = useState<PlainDate | null>(
    draft?.jatuh_tempo ?? addDays(today, recipient?.termin ?? termin),
  );
  const [days, setDays] = useState(daysBetween(tanggal ?? today, due ?? today));

  function follow(from: PlainDate | null, term: number): void {
    setTanggal(from);
    setDays(term);
    if (from) setDue(addDays(from, term));
  }
  function choose(id: string): void {
    const chosen = recipients.find((each) => each.id === id);
    onRecipient(chosen);
    setAddress(chosen);
    follow(tanggal, chosen?.termin ?? termin);
  }
  function changeDue(date: PlainDate | null): void {
    setDue(date);
    if (date && tanggal && date >= tanggal) setDays(daysBetween(tanggal, date));
  }
  const options = recipients.map(({ id, kepada, badan_usaha_id }) => ({
    value: id,
    label: `${kepada} (${badan_usaha_id ? "badan usaha" : "penjamin"})`,
  }));
  return (
    <Card>
      <Grid columns={4}>
        <SelectField
          name="pihak"
          label="Penjamin atau badan usaha"
          options={options}
          placeholder="Pihak lain, tanpa kunjungan"
          value={recipient?.id ?? ""}
          onChange={choose}
          autoFocus={!draft}
          span={2}
        />
        <DateField
          name="tanggal"
          label="Tanggal"
          value={tanggal}
          onChange={(date) => follow(date, days)}
          required
        />
        <DateField name="jatuh_tempo" label="Jatuh tempo" value={due} onChange={changeDue} required />
        <Fragment key={address?.id}>
          <TextField
            name="kepada"
            label="Nama pada invoice"
            defaultValue={address?.kepada ?? ""}
            required
            span={2}
          />
          <TextField name="kontak" label="Untuk perhatian (u.p.)" defaultValue={address?.kontak ?? ""} />
          <TextField name="npwp" label="NPWP" defaultValue={address?.npwp ?? ""} />
          <TextField name="alamat" label="Alamat" defaultValue={address?.alamat ?? ""} span={2} />
        </Fragment>
        <TextField
          name="referensi"
          label="No. kontrak atau pesanan"
          defaultValue={draft?.referensi ?? ""}
          span={2}
        />
      </Grid>
    </Card>
  );
}
