import { formatRupiah } from "@nadi/platform/format";
import {
  Checkbox,
  FieldError,
  Grid,
  Heading,
  HiddenField,
  Picker,
  Row,
  ScrollArea,
  Stack,
  Text,
  useFormState,
} from "@nadi/platform/ui";
import { useState, type KeyboardEvent, type ReactElement } from "react";
import type { Orderable } from "../katalog/types";
import { linesFor } from "./lines";

function Summary({ lines }: { lines: Orderable[] }): ReactElement {
  const preparations = [...new Set(lines.flatMap(({ persiapan }) => persiapan ?? []))];
  return (
    <Row justify="between" wrap={false} align="start" role="status">
      <Stack gap={0}>
        <Text strong={lines.length > 0} muted={lines.length === 0}>
          {lines.map(({ nama }) => nama).join(", ") || "Belum ada yang dipilih."}
        </Text>
        {preparations.length > 0 && <Text tone="warning">Persiapan: {preparations.join("; ")}</Text>}
      </Stack>
      <Text strong numeric nowrap>
        {formatRupiah(lines.reduce((sum, { harga }) => sum + harga, 0))}
      </Text>
    </Row>
  );
}

/** Tab would have to pass every box of the catalogue to reach the form's button. */
function sendOnCtrlEnter(event: KeyboardEvent): void {
  if (event.key !== "Enter" || !event.ctrlKey) return;
  event.preventDefault();
  event.stopPropagation();
  event.currentTarget.closest("form")?.requestSubmit();
}

/** The request form: type a name and press Enter, or tick boxes as on paper. Sends `katalog_ids`. */
export function KatalogPicker({
  katalog,
  autoFocus,
}: {
  katalog: Orderable[];
  autoFocus?: boolean;
}): ReactElement {
  const [ids, setIds] = useState<string[]>([]);
  const { markChanged } = useFormState();
  const lines = linesFor(katalog, ids);
  const included = lines.flatMap(({ tes_ids }) => tes_ids);

  function choose(id: string, isChosen: boolean): void {
    setIds((before) => [...before.filter((each) => each !== id), ...(isChosen ? [id] : [])]);
    markChanged("katalog_ids");
  }

  return (
    <Stack gap={2} onKeyDownCapture={sendOnCtrlEnter}>
      <Picker<Orderable>
        label="Cari pemeriksaan"
        placeholder="Nama atau kode, lalu Enter. Ctrl+Enter mengirim"
        options={katalog}
        getLabel={({ nama, kode }) => `${nama} (${kode})`}
        emptyText="Tidak ada di Katalog Laboratorium."
        onPick={({ id }) => choose(id, true)}
        autoFocus={autoFocus}
      />
      <ScrollArea label="Katalog" maxHeight={300}>
        <Stack gap={1}>
          {[...new Set(katalog.map(({ kategori }) => kategori))].map((kategori) => (
            <Stack key={kategori} gap={0}>
              <Heading level={3}>{kategori}</Heading>
              <Grid minWidth={200} gap={0}>
                {katalog
                  .filter((each) => each.kategori === kategori)
                  .map(({ id, nama }) => (
                    <Checkbox
                      key={id}
                      label={nama}
                      checked={ids.includes(id) || included.includes(id)}
                      disabled={!ids.includes(id) && included.includes(id)}
                      onChange={(isChosen) => choose(id, isChosen)}
                    />
                  ))}
              </Grid>
            </Stack>
          ))}
        </Stack>
      </ScrollArea>
      <HiddenField name="katalog_ids" value={ids} />
      <Summary lines={lines} />
      <FieldError name="katalog_ids" />
    </Stack>
  );
}
