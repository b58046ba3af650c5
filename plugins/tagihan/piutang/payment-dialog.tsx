import { formatRupiah } from "@nadi/platform/format";
import {
  Button,
  DateField,
  FormDialog,
  Grid,
  LinesTable,
  Row,
  RupiahField,
  SelectField,
  Text,
  TextField,
  useLines,
  useToday,
} from "@nadi/platform/ui";
import { Plus } from "lucide-react";
import { useState, type ReactElement } from "react";
import { sumOf } from "../hitung/price";
import { optionsOf } from "../options";
import { JENIS_SELISIH, PaymentForm, WriteOffForm, type PiutangTarget } from "./schema";

interface Owed {
  /** Who owes it, and on which document. */
  name: string;
  sisa: number;
  trigger: ReactElement;
}

type Methods = { id: string; nama: string }[];

function PaymentFields({ sisa, metode }: { sisa: number; metode: Methods }): ReactElement {
  const today = useToday();
  const [jumlah, setJumlah] = useState<number | null>(sisa);
  const potongan = useLines<{ jumlah: number | null }>("potongan");
  const left = sisa - (jumlah ?? 0) - sumOf(potongan.values, (each) => each.jumlah ?? 0);
  return (
    <>
      <Grid columns={3}>
        <RupiahField
          name="jumlah"
          label="Uang diterima"
          value={jumlah}
          onChange={setJumlah}
          required
          autoFocus
        />
        <DateField name="tanggal" label="Tanggal diterima" defaultValue={today} max={today} required />
        <SelectField
          name="metode_bayar_id"
          label="Cara bayar"
          options={optionsOf(metode)}
          placeholder={false}
        />
      </Grid>
      {potongan.rows.length > 0 && (
        <LinesTable
          label="Potongan"
          lines={potongan}
          columns={[
            {
              header: "Ditutup tanpa uang karena",
              cell: (line) => (
                <SelectField
                  name={line.field("jenis")}
                  label="Jenis potongan"
                  hideLabel
                  options={JENIS_SELISIH}
                  autoFocus
                />
              ),
            },
            {
              header: "Jumlah",
              width: 180,
              cell: (line) => (
                <RupiahField
                  name={line.field("jumlah")}
                  label="Jumlah potongan"
                  hideLabel
                  value={line.value.jumlah}
                  onChange={(amount) => line.update({ jumlah: amount })}
                />
              ),
            },
          ]}
        />
      )}
      <Row justify="between">
        <Button size="sm" icon={Plus} onClick={() => potongan.add({ jumlah: left > 0 ? left : null })}>
          Potongan atau penghapusan
        </Button>
        <div role="status">
          <Text strong numeric tone={left < 0 ? "danger" : undefined}>
            {left === 0
              ? "Lunas"
              : `${left > 0 ? "Masih terutang" : "Kelebihan"} ${formatRupiah(Math.abs(left))}`}
          </Text>
        </div>
      </Row>
      <TextField name="catatan" label="No. bukti atau catatan" />
    </>
  );
}

/** Its screen's action needs `receivableForms`. */
export function PaymentDialog({
  target,
  name,
  sisa,
  metode,
  trigger,
}: Owed & { target: PiutangTarget; metode: Methods }): ReactElement {
  return (
    <FormDialog
      title="Terima pembayaran"
      description={`${name}. Sisa ${formatRupiah(sisa)}; boleh sebagian. Uangnya tidak masuk laci kasir.`}
      trigger={trigger}
      size="lg"
      intent="receive"
      schema={PaymentForm}
      values={target}
    >
      <PaymentFields sisa={sisa} metode={metode} />
    </FormDialog>
  );
}

/** For a patient's debt, which is otherwise paid at the cashier. */
export function WriteOffDialog({
  tagihanId,
  name,
  sisa,
  trigger,
}: Owed & { tagihanId: string }): ReactElement {
  return (
    <FormDialog
      title="Hapus piutang"
      description={`${name} tidak ditagih lagi, dan jumlah ini menjadi kerugian klinik.`}
      trigger={trigger}
      size="sm"
      danger
      submitLabel="Hapus piutang"
      intent="writeOff"
      schema={WriteOffForm}
      values={{ id: tagihanId }}
    >
      <RupiahField name="jumlah" label="Jumlah" defaultValue={sisa} required />
      <TextField name="alasan" label="Alasan" required autoFocus />
    </FormDialog>
  );
}
