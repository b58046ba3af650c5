import { useLive } from "@nadi/platform/client";
import { formatDate } from "@nadi/platform/format";
import { outboxChanged } from "@nadi/platform/plugin";
import { screenLoader } from "@nadi/platform/server";
import {
  ActionForm,
  Button,
  Card,
  Grid,
  LinkButton,
  Notice,
  Page,
  PatientBanner,
  PrintButton,
  Row,
  SubmitButton,
  Table,
  TextField,
  useAction,
  useCan,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { RefreshCw } from "lucide-react";
import { useEffect, useRef, type ReactElement } from "react";
import { NUMBERS, NumbersForm } from "../kiriman/numbers";
import { DeliveryStatus } from "../kiriman/status";
import { letterPath } from "../paths";
import { ExtrasFields } from "../pcare/form/extras-fields";
import { RujukanFieldset } from "../pcare/rujukan/rujukan-fields";
import { MembershipNotice } from "../peserta/membership-notice";
import { loadVisitPage, visitAction, type VisitPage } from "./visit.server";

export const loader = screenLoader((ctx, { id }) => loadVisitPage(ctx, id("id_kunjungan")));
export const action = visitAction;

function ReferralNotice({ visit, clinical, deliveries }: VisitPage): ReactElement {
  const delivery = deliveries.find(({ id }) => id === "bpjs.pcare");
  if (clinical?.referral)
    return (
      <Notice
        tone="success"
        title={`Rujukan ${clinical.referral.nomor} diterima PCare`}
        actions={<PrintButton url={letterPath(visit.id)}>Cetak surat rujukan</PrintButton>}
      >
        {clinical.referral.faskes}
      </Notice>
    );
  if (!delivery?.message) return <Notice tone="info" title="Rujukan sedang dikirim ke PCare…" />;
  return (
    <Notice tone="warning" title="Rujukan belum diterima PCare">
      {delivery.status === "stuck" && <div>{delivery.message}</div>}
      Catatan sudah tersimpan. Bila pasien tidak dapat menunggu, cetak surat rujukan klinik dari tab Surat di
      rekam medis.
    </Notice>
  );
}

function NumbersCard({ numbers }: Pick<VisitPage, "numbers">): ReactElement {
  const canSend = useCan("bpjs.send");
  return (
    <Card
      title="Nomor di BPJS"
      description="Nomor yang dibuat di aplikasi BPJS dicatat di sini, dan tidak dikirim lagi."
    >
      <ActionForm intent="adopt" label="Nomor di BPJS" schema={NumbersForm}>
        <Grid columns={3}>
          {numbers.map(({ name, nomor, isOurs }) => (
            <TextField
              key={`${name}${nomor}`}
              name={name}
              label={NUMBERS[name]}
              defaultValue={nomor ?? ""}
              disabled={isOurs || !canSend}
              hint={isOurs ? "Dikirim dari sini" : undefined}
            />
          ))}
        </Grid>
        {canSend && numbers.some(({ isOurs }) => !isOurs) && (
          <Row justify="end">
            <SubmitButton variant="secondary">Catat nomor</SubmitButton>
          </Row>
        )}
      </ActionForm>
    </Card>
  );
}

export default function VisitScreen(): ReactElement {
  const page = useLoaderData<typeof loader>();
  const { visit, peserta, deliveries, clinical } = page;
  const [canSend, canExamine, hasQueue] = [
    useCan("bpjs.send"),
    useCan("rekam-medis.examine"),
    useCan("kunjungan.poli"),
  ];
  const { submit, busy } = useAction("send", { toastFailure: true });
  useLive(outboxChanged);
  const isWaiting = canSend && clinical?.isReferred && deliveries.some(({ status }) => status === "pending");
  const hasHurried = useRef(false);
  useEffect(() => {
    if (!isWaiting || hasHurried.current) return;
    hasHurried.current = true;
    void submit({});
  }, [isWaiting, submit]);

  function sendAndShow(): void {
    window.scrollTo({ top: 0 });
    void submit({});
  }

  const links = (
    <>
      {clinical && <LinkButton to={clinical.recordPath}>Rekam medis</LinkButton>}
      {canExamine && hasQueue && (
        <LinkButton to={`/admin/klinik/antrean/poli?poli=${visit.poli_id}`}>Pasien berikutnya</LinkButton>
      )}
    </>
  );
  const resend = canSend && (
    <Button size="sm" icon={RefreshCw} busy={busy} onClick={() => void submit({})}>
      Kirim sekarang
    </Button>
  );
  return (
    <Page
      key={visit.id}
      title={`BPJS ${visit.nama}`}
      description={[visit.no_rm, visit.poli_nama, formatDate(visit.tanggal), visit.penjamin_nama].join(" · ")}
      actions={links}
      back
    >
      {clinical && <PatientBanner {...clinical.banner} />}
      {clinical?.isReferred && <ReferralNotice {...page} />}
      {clinical?.otherDestination && (
        <Notice tone="warning" title={`Catatan medis menyebut tujuan lain: ${clinical.otherDestination}`}>
          Penulis catatan dapat menyamakannya dengan Simpan dan kirim. Setelah masa koreksi lewat, ajukan
          adendum.
        </Notice>
      )}
      {peserta && !peserta.aktif && <MembershipNotice membership={{ peserta, isElsewhere: false }} />}
      <Card title="Pengiriman" actions={resend} flush>
        <Table
          label="Pengiriman ke BPJS"
          rows={deliveries}
          empty="Tidak ada yang dikirim ke BPJS untuk kunjungan ini."
          columns={[
            { header: "Kiriman", key: "label", width: 200 },
            { header: "Keadaan", cell: (row) => <DeliveryStatus {...row} /> },
            deliveries.some(({ held }) => held) && { header: "Isi", key: "held", nowrap: true },
          ]}
        />
      </Card>
      {clinical?.extras && canExamine && (
        <Card title="Data untuk PCare">
          <ActionForm intent="complete" label="Data untuk PCare" onSuccess={sendAndShow}>
            <ExtrasFields extras={clinical.extras}>
              {clinical.isReferred && (
                <RujukanFieldset pasienId={visit.pasien_id} initial={clinical.extras.rujukan} />
              )}
            </ExtrasFields>
            <Row justify="end">
              <SubmitButton>Simpan dan kirim</SubmitButton>
            </Row>
          </ActionForm>
        </Card>
      )}
      <NumbersCard numbers={page.numbers} />
    </Page>
  );
}
