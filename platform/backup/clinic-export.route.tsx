import { Download } from "lucide-react";
import { useState, type ReactElement } from "react";
import { ExportDialog } from "../exports/export-dialog";
import { screenLoader } from "../screens/screen.server";
import { Button, Card, Notice, Page, Row, Text } from "../ui";

const NO_FILTERS = {};

export const loader = screenLoader(() => ({}));

export default function ClinicExport(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <Page title="Ekspor Semua Data" narrow>
      <Card>
        <Text as="p">
          Satu berkas ZIP berisi seluruh data klinik ini, dari semua cabang dan modul: sebuah CSV untuk setiap
          tabel, dan semua berkas yang pernah diunggah. Kata sandi dan kunci tidak disertakan.
        </Text>
        <Notice tone="warning" title="Berkas ini memuat semua rekam medis, tanpa enkripsi">
          Simpan di tempat yang terkunci. Ekspor ini tercatat di jejak audit, dan hanya Anda yang dapat
          mengunduhnya selama 24 jam.
        </Notice>
        <Row>
          <Button variant="primary" icon={Download} onClick={() => setOpen(true)}>
            Ekspor semua data
          </Button>
        </Row>
      </Card>
      {isOpen && (
        <ExportDialog url="/api/export/semua-data" body={NO_FILTERS} onClose={() => setOpen(false)} />
      )}
    </Page>
  );
}
