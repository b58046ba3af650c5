import { Button, FormDialog, PrintButton, TextField, useCan } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import type { OrderRow } from "../order/rows";
import { suratPath } from "../paths";
import { HandOverForm } from "./schema";
import { ShareResults } from "./surat-list";

/** What a counter does with a released order: print it, send its link, and note who took it. */
export function SuratActions({ order }: { order: OrderRow }): ReactElement | null {
  const canHandOver = useCan("lis.serah");
  if (!order.surat_id) return null;
  return (
    <>
      <PrintButton size="sm" url={suratPath(order.surat_id)} />
      <ShareResults order={order} />
      {canHandOver && !order.diserahkan_at && (
        <FormDialog
          title={`Serahkan hasil ${order.nama}`}
          trigger={<Button size="sm">Serahkan</Button>}
          size="sm"
          intent="handOver"
          schema={HandOverForm}
          values={{ id: order.id }}
          defaultValue={{ kepada: order.nama }}
        >
          <TextField
            name="kepada"
            label="Diterima oleh"
            hint="Pasien, keluarga, kurir, atau lewat WhatsApp."
            required
            autoFocus
          />
        </FormDialog>
      )}
    </>
  );
}
