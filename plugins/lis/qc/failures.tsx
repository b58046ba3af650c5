import { formatNumber } from "@nadi/platform/format";
import { Button, DateTime, FormDialog, Link, Notice, Row, Text, TextArea, useCan } from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { stepPath } from "../paths";
import { chartPath, RemedyForm, type Failure } from "./schema";
import { RULES } from "./westgard";

const MOST_LINKS = 20;

function RemedyDialog({ failure }: { failure: Failure }): ReactElement {
  return (
    <FormDialog
      trigger={<Button size="sm">Catat tindakan</Button>}
      title={`Tindakan perbaikan: ${failure.tes}`}
      description={`${failure.aturan.map((rule) => RULES[rule]).join(". ")}.`}
      intent="remedy"
      schema={RemedyForm}
      values={{ id: failure.id }}
    >
      <TextArea
        name="tindakan"
        label="Sebab dan tindakan"
        placeholder="Reagen diganti, alat dikalibrasi ulang"
        rows={3}
        autoFocus
        required
      />
    </FormDialog>
  );
}

/** Each rejected control, and what is still needed to lift its hold. The screen needs the action `remedy`. */
export function Failures({ failures }: { failures: Failure[] }): ReactElement[] {
  const canAct = useCan("lis.qc");
  return failures.map((failure) => {
    const { id, tes, alat, level, aturan, nilai, waktu, ditahan, terlanjur, tindakan, sudah_lolos } = failure;
    const needs = [!tindakan && "catat tindakan perbaikan", !sudah_lolos && "ulangi kontrol sampai baik"];
    return (
      <Notice
        key={id}
        tone="danger"
        title={`${tes}, ${alat ?? "manual"} level ${level}: ${formatNumber(nilai)} ditolak (${aturan.join(", ")})`}
        actions={canAct && !tindakan && <RemedyDialog failure={failure} />}
      >
        <DateTime value={waktu} />. {ditahan} hasil pasien ditahan. Untuk melepasnya,{" "}
        {needs.filter(Boolean).join(" dan ")}. <Link to={chartPath(failure.target_id)}>Lihat grafik</Link>
        {terlanjur.length > 0 && (
          <Row gap={2}>
            <Text>{terlanjur.length} hasil sudah dirilis sejak kontrol baik terakhir. Tinjau:</Text>
            {terlanjur.slice(0, MOST_LINKS).map(({ kunjungan_id, barcode }) => (
              <Link key={barcode} to={stepPath("hasil", kunjungan_id)}>
                {barcode}
              </Link>
            ))}
          </Row>
        )}
      </Notice>
    );
  });
}
