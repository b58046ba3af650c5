import type { FillProps } from "@nadi/platform/plugin";
import {
  ActionForm,
  Button,
  Card,
  FormActions,
  Grid,
  SelectField,
  Stack,
  SubmitButton,
  TextField,
  useLines,
} from "@nadi/platform/ui";
import { Plus } from "lucide-react";
import { useState, type ReactElement } from "react";
import { IsolatFields, type Masters } from "./isolat-fields";
import { KulturForm, PERTUMBUHAN, type Isolat } from "./kultur";
import type fill from "./panel.server";

type Culture = FillProps<typeof fill>["data"]["cultures"][number];

function CultureForm({ culture, masters }: { culture: Culture; masters: Masters }): ReactElement {
  const { id, nama, barcode, hari, hasil_id, catatan, kultur } = culture;
  const isolates = useLines<Isolat>("isolat", kultur?.isolat);
  const [pertumbuhan, setPertumbuhan] = useState<string>(kultur?.pertumbuhan ?? "inkubasi");
  function addIsolate(): void {
    setPertumbuhan("tumbuh");
    isolates.add({ organisme_id: "", jumlah: null, uji: [] });
  }
  return (
    <Card title={nama} description={`Sampel ${barcode} · hari ke-${hari}`}>
      <ActionForm
        label={nama}
        intent="save"
        schema={KulturForm}
        values={{ item_id: id, hasil_id }}
        defaultValue={{ gram: kultur?.gram, catatan }}
      >
        <Grid columns={3}>
          <TextField name="gram" label="Pewarnaan Gram" />
          <SelectField
            name="pertumbuhan"
            label="Biakan"
            options={PERTUMBUHAN}
            placeholder={false}
            value={pertumbuhan}
            onChange={setPertumbuhan}
          />
          <TextField name="catatan" label="Catatan kultur" />
        </Grid>
        {isolates.rows.map((line, index) => (
          <IsolatFields key={line.key} line={line} number={index + 1} masters={masters} />
        ))}
        <FormActions
          start={
            <Button icon={Plus} onClick={addIsolate}>
              Tambah isolat
            </Button>
          }
        >
          <SubmitButton variant="secondary" name="sementara" value="1">
            Simpan hasil sementara
          </SubmitButton>
          <SubmitButton>Simpan hasil akhir</SubmitButton>
        </FormActions>
      </ActionForm>
    </Card>
  );
}

export default function KulturPanel({ data }: FillProps<typeof fill>): ReactElement {
  return (
    <Stack>
      {data.cultures.map((culture) => (
        // A newer run starts the form afresh, so that it never saves over findings that it did not show.
        <CultureForm key={`${culture.id} ${culture.hasil_id}`} culture={culture} masters={data.masters} />
      ))}
    </Stack>
  );
}
