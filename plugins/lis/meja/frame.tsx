import { useLive } from "@nadi/platform/client";
import {
  Badge,
  DateTime,
  EmptyState,
  LinkButton,
  PatientBanner,
  Row,
  Text,
  useCan,
  Workspace,
} from "@nadi/platform/ui";
import type { ReactElement, ReactNode } from "react";
import { labChanged, labKritisChanged } from "../contract";
import { KritisNotice } from "../kritis/notice";
import { historyPath, stepLabel, stepPath, STEPS, type Step } from "../paths";
import { LampiranLinks } from "../rujukan/lampiran";
import type { Meja } from "./meja.server";

function KategoriFilter({ step, kunjunganId, kategori, kategoriId }: Meja): ReactElement | null {
  if (kategori.length < 2 && !kategoriId) return null;
  return (
    <Row gap={1} role="group" aria-label="Kategori">
      {[{ id: null, nama: "Semua" }, ...kategori].map(({ id, nama }) => (
        <LinkButton
          key={nama}
          size="sm"
          variant={id === kategoriId ? "secondary" : "ghost"}
          aria-current={id === kategoriId ? "page" : undefined}
          to={stepPath(step, kunjunganId, id)}
        >
          {nama}
        </LinkButton>
      ))}
    </Row>
  );
}

function OrderLines({ orders }: Pick<Meja, "orders">): ReactElement {
  const open = orders.filter(({ selesai_at }) => !selesai_at);
  return (
    <>
      {(open.length > 0 ? open : orders.slice(0, 1)).map((order) => (
        <Row key={order.id} gap={2}>
          {order.cito && <Badge tone="danger">Cito</Badge>}
          <Text muted size="sm">
            {order.nomor} · <DateTime value={order.created_at} /> · {order.pengirim_nama} · {order.lokasi}
          </Text>
          {order.keterangan && <Text size="sm">{order.keterangan}</Text>}
        </Row>
      ))}
    </>
  );
}

/** The banner, the steps and the open alerts around each of a visit's four lab screens. */
export function MejaFrame({ meja, children }: { meja: Meja; children: ReactNode }): ReactElement {
  const { step, kunjunganId, kategoriId, banner, istilah, counts } = meja;
  useLive(labChanged);
  useLive(labKritisChanged);
  const seesBench = useCan("lis.read");
  const history = useCan("lis.hasil") && <LinkButton to={historyPath(meja.pasienId)}>Riwayat lab</LinkButton>;
  const tabs = (seesBench ? (Object.keys(STEPS) as Step[]) : [step]).map((each) => ({
    value: each,
    label: stepLabel(each, istilah),
    count: counts[each] === 0 ? undefined : counts[each],
    to: stepPath(each, kunjunganId, kategoriId),
  }));
  return (
    <Workspace
      title={`${stepLabel(step, istilah)}: ${banner.nama}`}
      banner={<PatientBanner {...banner} back actions={history} />}
      tabs={tabs}
      tab={step}
      actions={<KategoriFilter {...meja} />}
    >
      <OrderLines orders={meja.orders} />
      <LampiranLinks lampiran={meja.lampiran} />
      {meja.kritis.map((kritis) => (
        <KritisNotice key={kritis.id} kritis={kritis} />
      ))}
      {meja.orders.length > 0 ? (
        children
      ) : (
        <EmptyState title="Belum ada permintaan laboratorium pada kunjungan ini." />
      )}
    </Workspace>
  );
}
