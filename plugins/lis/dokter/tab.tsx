import { useLive } from "@nadi/platform/client";
import type { FillProps } from "@nadi/platform/plugin";
import {
  Badge,
  Button,
  Card,
  Checkbox,
  DateTime,
  EmptyState,
  FormDialog,
  Heading,
  LinkButton,
  PrintButton,
  Row,
  Spacer,
  Stack,
  Text,
  TextField,
} from "@nadi/platform/ui";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { labChanged, labKritisChanged } from "../contract";
import { ReleasedTable } from "../hasil/released-table";
import type { Orderable } from "../katalog/types";
import { KritisNotice } from "../kritis/notice";
import { CancelDialog } from "../order/cancel-dialog";
import { ItemStatusWord } from "../order/columns";
import { KatalogPicker } from "../order/katalog-picker";
import { OrderForm } from "../order/schema";
import { BACK_TO_NOTE, historyPath, stepPath, suratPath } from "../paths";
import { Cumulative } from "../riwayat/cumulative";
import { LampiranLinks } from "../rujukan/lampiran";
import type fill from "./tab.server";

type TabProps = FillProps<typeof fill>;

interface OrderDialogProps extends Pick<TabProps["data"], "isInBed" | "isEmergency"> {
  kunjunganId: string;
  katalog: Orderable[];
}

function OrderDialog({ kunjunganId, katalog, isInBed, isEmergency }: OrderDialogProps): ReactElement {
  return (
    <FormDialog
      title="Minta pemeriksaan laboratorium"
      size="xl"
      trigger={
        <Button variant="primary" icon={Plus} shortcut="Alt+N">
          Minta pemeriksaan
        </Button>
      }
      intent="order"
      schema={OrderForm}
      values={{ kunjungan_id: kunjunganId }}
      submitLabel="Kirim ke laboratorium"
    >
      <KatalogPicker katalog={katalog} autoFocus />
      <Row align="end">
        <TextField name="keterangan" label="Keterangan klinis" width={380} />
        <Checkbox name="cito" label="Cito (dahulukan)" defaultChecked={isEmergency} />
        {!isInBed && <Checkbox name="kembali" label="Pasien menunggu hasil, lalu kembali" defaultChecked />}
      </Row>
    </FormDialog>
  );
}

interface OrderCardProps {
  order: TabProps["data"]["orders"][number];
  isInBed: boolean;
}

function OrderCard({ order, isInBed }: OrderCardProps): ReactElement {
  const verification = stepPath("verifikasi", order.kunjungan_id);
  return (
    <Card
      title={order.pemeriksaan}
      actions={
        <>
          {order.isToCollect && (
            <LinkButton size="sm" to={stepPath("sampel", order.kunjungan_id)}>
              Ambil sampel
            </LinkButton>
          )}
          {order.isToVerify && (
            <LinkButton size="sm" to={isInBed ? verification : `${verification}?${BACK_TO_NOTE}=1`}>
              Tinjau hasil
            </LinkButton>
          )}
          {order.surat_id && <PrintButton size="sm" url={suratPath(order.surat_id)} />}
        </>
      }
    >
      <Row gap={2}>
        <ItemStatusWord status={order.status} />
        {order.cito && <Badge tone="danger">Cito</Badge>}
        <Text muted>
          {order.nomor} · <DateTime value={order.created_at} /> · {order.pengirim_nama}
        </Text>
      </Row>
      {order.results.length > 0 && <ReleasedTable label={`Hasil ${order.nomor}`} results={order.results} />}
      <LampiranLinks lampiran={order.lampiran} />
      {order.awaited.length > 0 && <Text muted>Menunggu: {order.awaited.join(", ")}</Text>}
    </Card>
  );
}

export default function LaboratoriumTab({ data, props }: TabProps): ReactElement {
  const { katalog, cancellable, orders, kritis, riwayat } = data;
  useLive(labChanged);
  useLive(labKritisChanged);
  const hasEarlier =
    riwayat.orders.length > 1 || riwayat.orders.some(({ id }) => !orders.some((own) => own.id === id));
  return (
    <Stack>
      <Row>
        <Heading level={2}>Laboratorium</Heading>
        <Spacer />
        {cancellable && <CancelDialog {...cancellable} />}
        {katalog && <OrderDialog {...data} kunjunganId={props.kunjunganId} katalog={katalog} />}
      </Row>
      {kritis.map((each) => (
        <KritisNotice key={each.id} kritis={each} forDoctor />
      ))}
      {orders.length === 0 && (
        <EmptyState compact title="Belum ada permintaan laboratorium pada kunjungan ini." />
      )}
      {orders.map((order) => (
        <OrderCard key={order.id} order={order} isInBed={data.isInBed} />
      ))}
      {hasEarlier && (
        <Card
          title="Dari waktu ke waktu"
          flush
          actions={
            <LinkButton size="sm" to={historyPath(props.pasienId)}>
              Semua hasil
            </LinkButton>
          }
        >
          <Cumulative {...riwayat} />
        </Card>
      )}
    </Stack>
  );
}
