import {
  ActionButton,
  ActionForm,
  CopyField,
  Notice,
  Row,
  SettingsSection,
  SubmitButton,
  TextField,
} from "@nadi/platform/ui";
import type { ReactElement } from "react";
import { DomainForm, proofName, type Situs } from "./schema";

interface Props {
  situs: Pick<Situs, "domain" | "domain_bukti" | "domain_sah">;
  /** Where the domain must point. */
  host: string;
  canChange: boolean;
}

export function DomainSection({
  situs: { domain, domain_bukti, domain_sah },
  host,
  canChange,
}: Props): ReactElement {
  return (
    <SettingsSection
      title="Domain sendiri"
      description="Domain ini hanya menampilkan situs. Staf tetap masuk lewat alamat yang sekarang."
    >
      <ActionForm key={domain} intent="domain" schema={DomainForm} defaultValue={{ domain }}>
        <TextField name="domain" label="Domain" placeholder="www.klinikanda.id" disabled={!canChange} />
        {canChange && (
          <Row gap={2}>
            <SubmitButton variant="secondary">Simpan domain</SubmitButton>
            {domain && (
              <ActionButton
                variant="ghost"
                intent="dropDomain"
                confirm={`Lepas ${domain}? Situs tidak dapat dibuka lagi di sana.`}
                danger
              >
                Lepas domain
              </ActionButton>
            )}
          </Row>
        )}
      </ActionForm>
      {domain && domain_sah && (
        <Notice tone="success" title="Domain terverifikasi">
          Pastikan {domain} mengarah ke {host}, dan mintalah pengelola server memasang sertifikat HTTPS
          untuknya.
        </Notice>
      )}
      {domain && !domain_sah && (
        <>
          <Notice
            tone="warning"
            title="Belum terverifikasi"
            actions={canChange && <ActionButton intent="verify">Periksa DNS</ActionButton>}
          >
            Tambahkan dua catatan ini di tempat Anda membeli domain, lalu tekan Periksa DNS.
          </Notice>
          <CopyField label={`TXT untuk ${proofName(domain)}`} value={domain_bukti ?? ""} />
          <CopyField label={`CNAME untuk ${domain}`} value={host} />
        </>
      )}
    </SettingsSection>
  );
}
