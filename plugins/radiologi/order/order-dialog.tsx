import { formatRupiah } from "@nadi/platform/format";
import {
  Button,
  Checkbox,
  FieldError,
  FormDialog,
  HiddenField,
  IconButton,
  Picker,
  Row,
  Stack,
  Text,
  TextArea,
} from "@nadi/platform/ui";
import { Plus, X } from "lucide-react";
import { useState, type ReactElement } from "react";
import { usesXray, type Katalog } from "../katalog/schema";
import { PregnancyFields } from "./pregnancy-fields";
import { OrderForm } from "./schema";

type Choice = Pick<Katalog, "id" | "nama" | "harga" | "modalitas" | "persiapan">;

interface OrderDialogProps {
  kunjunganId: string;
  katalog: Choice[];
  asksPregnancy: boolean;
  isInBed: boolean;
  isEmergency: boolean;
}

function OrderFields({
  katalog,
  asksPregnancy,
  isInBed,
  isEmergency,
}: Omit<OrderDialogProps, "kunjunganId">): ReactElement {
  const [chosen, setChosen] = useState<Choice[]>([]);
  const without = ({ id }: Choice): Choice[] => chosen.filter((each) => each.id !== id);
  return (
    <>
      <Picker<Choice>
        label="Pemeriksaan"
        options={katalog}
        emptyText="Tidak ada di Katalog Radiologi. Admin dapat menambahkannya di Data Master."
        onPick={(item) => setChosen([...without(item), item])}
        autoFocus
      />
      {chosen.map((item, index) => (
        <Row key={item.id} wrap={false} justify="between">
          <HiddenField name={`katalog_ids[${index}]`} value={item.id} />
          <Stack gap={0} grow>
            <Text strong>{item.nama}</Text>
            {item.persiapan && <Text muted>Persiapan: {item.persiapan}</Text>}
          </Stack>
          <Text numeric nowrap>
            {formatRupiah(item.harga)}
          </Text>
          <IconButton icon={X} label={`Hapus ${item.nama}`} onClick={() => setChosen(without(item))} />
        </Row>
      ))}
      <FieldError name="katalog_ids" />
      <TextArea name="pertanyaan" label="Keterangan dan pertanyaan klinis" rows={3} required />
      {asksPregnancy && chosen.some(({ modalitas }) => usesXray(modalitas)) && <PregnancyFields />}
      <Checkbox name="cito" label="Cito (dahulukan)" defaultChecked={isEmergency} />
      {!isInBed && <Checkbox name="kembali" label="Pasien kembali ke dokter sesudahnya" defaultChecked />}
    </>
  );
}

export function OrderDialog({ kunjunganId, ...fields }: OrderDialogProps): ReactElement {
  return (
    <FormDialog
      title="Minta pemeriksaan radiologi"
      trigger={
        <Button variant="primary" icon={Plus} shortcut="Alt+N">
          Minta pemeriksaan
        </Button>
      }
      intent="order"
      schema={OrderForm}
      values={{ kunjungan_id: kunjunganId }}
      submitLabel="Kirim ke radiologi"
    >
      <OrderFields {...fields} />
    </FormDialog>
  );
}
