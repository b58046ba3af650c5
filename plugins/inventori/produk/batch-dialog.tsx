import { formatNumber } from "@nadi/platform/format";
import {
  ActionButton,
  ActionForm,
  Dialog,
  EmptyState,
  ExpiryField,
  Grid,
  Heading,
  NumberField,
  Row,
  Stack,
  SubmitButton,
  Table,
  TextField,
  useCan,
} from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { DITAHAN } from "../batch/schema";
import { batchPath } from "../paths";
import { Expiry } from "./expiry";
import type { ProdukRow, ShelfBatch } from "./list.server";
import { OpeningForm } from "./schema";

interface Props {
  produk: ProdukRow;
  batches: ShelfBatch[];
  onClose: () => void;
}

export function BatchDialog({ produk, batches, onClose }: Props): ReactElement {
  const canWrite = useCan("inventori.stok.write");
  const canTrace = useCan("inventori.stok.read");
  return (
    <Dialog
      open
      onOpenChange={onClose}
      size="lg"
      title={produk.nama}
      description="Yang ada di lokasi penjualan, termasuk yang kedaluwarsa atau sudah dipesan untuk resep."
    >
      <Stack>
        <Table
          label="Batch"
          rows={batches}
          rowLink={canTrace ? ({ id }) => batchPath(id) : undefined}
          empty={<EmptyState compact title="Tidak ada stok di lokasi penjualan." />}
          columns={[
            {
              header: "Batch",
              cell: ({ batch, ditahan }) => (ditahan ? `${batch} (${DITAHAN[ditahan]})` : batch),
              link: true,
            },
            { header: "Kedaluwarsa", cell: ({ kedaluwarsa }) => <Expiry date={kedaluwarsa} /> },
            { header: "Jumlah", numeric: true, cell: ({ qty }) => `${formatNumber(qty)} ${produk.satuan}` },
            canWrite &&
              batches.some(({ opening_id }) => opening_id) && {
                header: "Aksi",
                hideHeader: true,
                width: 1,
                cell: ({ opening_id, batch }) =>
                  opening_id && (
                    <ActionButton
                      size="sm"
                      variant="ghost"
                      intent="cancelOpening"
                      values={{ id: opening_id }}
                      reason
                      danger
                      confirm={`Stok awal yang terakhir dicatat untuk batch ${batch} dikeluarkan lagi.`}
                    >
                      Batalkan stok awal
                    </ActionButton>
                  ),
              },
          ]}
        />
        {canWrite && (
          <ActionForm
            intent="addOpening"
            label="Stok awal"
            schema={OpeningForm}
            values={{ varian_id: produk.id }}
            resetOnSuccess
          >
            <Heading level={3}>Tambah stok awal</Heading>
            <Grid columns={4}>
              <TextField name="batch" label="Batch" />
              <ExpiryField name="kedaluwarsa" label="Kedaluwarsa" />
              <NumberField name="qty" label="Jumlah" unit={produk.satuan} required />
              <NumberField name="harga_beli" label={`Harga beli per ${produk.satuan}`} prefix="Rp" required />
            </Grid>
            <Row justify="end">
              <SubmitButton>Catat stok awal</SubmitButton>
            </Row>
          </ActionForm>
        )}
      </Stack>
    </Dialog>
  );
}
