import { formatRupiah } from "@nadi/platform/format";
import {
  ActionButton,
  Button,
  DateField,
  FormDialog,
  Grid,
  NumberField,
  Row,
  RupiahField,
  SelectField,
  TextArea,
  TextField,
  useCan,
  useToday,
} from "@nadi/platform/ui";
import type { ReactElement } from "react";
import type { KlaimPage } from "./page.server";
import { AWAITING, HoldForm, PAYABLE, PayForm, STATUS_KLAIM } from "./schema";

function CoderActions({ page }: { page: KlaimPage }): ReactElement {
  const { status, upgrade, coding, visit } = page;
  return (
    <>
      {status === "grouped" && (
        <ActionButton variant="primary" intent="finalize" disabled={coding?.problems.length !== 0}>
          Finalkan
        </ActionButton>
      )}
      {status === "grouped" && upgrade && (
        <FormDialog
          title="Selisih naik kelas"
          description={`Dihitung dari tarif grouper, dan dibayar ${visit.nama} di kasir.`}
          intent="upgrade"
          submitLabel="Tagihkan"
          trigger={<Button>Tagihkan naik kelas</Button>}
        >
          {upgrade.kelas === "vip" && (
            <NumberField name="persen" label="Tambahan di atas kelas 1" unit="%" defaultValue="75" />
          )}
        </FormDialog>
      )}
      {["final", "pending", "dispute"].includes(status) && (
        <ActionButton variant="primary" intent="send">
          {page.catatan ? "Ajukan ulang" : "Ajukan"}
        </ActionButton>
      )}
      {AWAITING.includes(status) && (
        <FormDialog
          title="Klaim ditahan BPJS"
          intent="hold"
          schema={HoldForm}
          defaultValue={{ status: "pending" }}
          trigger={<Button>Catat pending</Button>}
        >
          <SelectField
            name="status"
            label="Status"
            options={{ pending: STATUS_KLAIM.pending, dispute: STATUS_KLAIM.dispute }}
            placeholder={false}
          />
          <TextArea name="alasan" label="Alasan dari verifikator" required autoFocus />
        </FormDialog>
      )}
      {(status === "final" || PAYABLE.includes(status)) && (
        <ActionButton
          variant="ghost"
          intent="reopen"
          confirm={`Piutang klaim ${visit.nama} dibalik, dan kodingnya dapat diubah.`}
          reason
        >
          Buka kembali
        </ActionButton>
      )}
    </>
  );
}

function FinanceActions({ page }: { page: KlaimPage }): ReactElement | null {
  const { hasil, accounts, dibayar, visit } = page;
  const initial = {
    tanggal: useToday(),
    dibayar: page.disetujui ?? hasil?.tarif,
    metode_bayar_id: accounts[0]?.value,
  };
  if (dibayar !== null)
    return (
      <ActionButton
        variant="ghost"
        intent="unpay"
        confirm={`Klaim ${visit.nama} kembali menjadi piutang.`}
        reason
        danger
      >
        Batalkan pembayaran
      </ActionButton>
    );
  if (!hasil || !PAYABLE.includes(page.status)) return null;
  return (
    <FormDialog
      title="Catat pembayaran"
      description={`Diklaim ${formatRupiah(hasil.tarif)}. Isi 0 bila BPJS menyatakannya tidak layak.`}
      intent="pay"
      schema={PayForm}
      defaultValue={initial}
      trigger={<Button>Catat pembayaran</Button>}
    >
      <Grid columns={2}>
        <DateField name="tanggal" label="Tanggal diterima" required />
        <RupiahField name="dibayar" label="Dibayar" required />
        <SelectField name="metode_bayar_id" label="Rekening" options={accounts} />
        <TextField name="alasan" label="Alasan selisih" />
      </Grid>
    </FormDialog>
  );
}

export function KlaimActions({ page }: { page: KlaimPage }): ReactElement {
  const canPay = useCan("bpjs.keuangan");
  return (
    <Row gap={2}>
      {page.coding && <CoderActions page={page} />}
      {canPay && <FinanceActions page={page} />}
    </Row>
  );
}
