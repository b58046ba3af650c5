import {
  ActionButton,
  Button,
  Card,
  FormDialog,
  Row,
  Stack,
  Status,
  Text,
  useToday,
} from "@nadi/platform/ui";
import { CalendarPlus } from "lucide-react";
import type { ReactElement } from "react";
import { CutiFields } from "./cuti-fields";
import { CutiForm, formatCutiDays, JENIS_CUTI, STATUS_CUTI, type Cuti, type Saldo } from "./schema";

export function MyCuti({ cuti, saldo }: { cuti: Cuti[]; saldo: Saldo }): ReactElement {
  const today = useToday();
  const balance = `Sisa cuti ${saldo.tahun}: ${saldo.sisa} dari ${saldo.jatah} hari${saldo.diajukan > 0 ? `, setelah ${saldo.diajukan} hari yang diajukan` : ""}.`;
  const request = (
    <FormDialog
      title="Ajukan cuti atau izin"
      description={balance}
      trigger={<Button icon={CalendarPlus}>Ajukan</Button>}
      intent="requestCuti"
      schema={CutiForm}
      defaultValue={{ jenis: "tahunan" }}
      submitLabel="Kirim"
    >
      <CutiFields />
    </FormDialog>
  );
  return (
    <Card title="Cuti dan izin" actions={request}>
      <Text>{balance}</Text>
      {cuti.map((each) => (
        <Row key={each.id} justify="between">
          <Stack gap={0}>
            <Text strong>{formatCutiDays(each)}</Text>
            <Text size="sm" muted>
              {JENIS_CUTI[each.jenis]}, {each.jumlah} hari kerja
              {each.keputusan && `. ${each.pemutus}: ${each.keputusan}`}
            </Text>
          </Stack>
          <Row gap={2}>
            <Status tone={STATUS_CUTI[each.status].tone}>{STATUS_CUTI[each.status].label}</Status>
            {(each.status === "menunggu" || (each.status === "disetujui" && each.dari > today)) && (
              <ActionButton
                size="sm"
                variant="ghost"
                intent="withdrawCuti"
                values={{ id: each.id }}
                confirm={`Batalkan pengajuan ${formatCutiDays(each)}?`}
                confirmLabel="Batalkan pengajuan"
              >
                Batalkan
              </ActionButton>
            )}
          </Row>
        </Row>
      ))}
    </Card>
  );
}
