import {
  ActionButton,
  ActionForm,
  Button,
  Card,
  Checkbox,
  Dialog,
  DialogClose,
  FormActions,
  Row,
  Status,
  SubmitButton,
  Text,
} from "@nadi/platform/ui";
import { ScanFace } from "lucide-react";
import { useState, type ReactElement } from "react";
import { CONSENT } from "./face";
import { FaceCamera } from "./face-camera";
import { useFaceCamera } from "./use-face-camera";

function EnrolDialog({ onClose }: { onClose: () => void }): ReactElement {
  const camera = useFaceCamera(true);
  return (
    <Dialog open onOpenChange={onClose} title="Daftarkan wajah" size="sm">
      <ActionForm intent="enrol" onSuccess={onClose} gap={3}>
        <FaceCamera camera={camera} />
        <Text>{CONSENT}</Text>
        <Checkbox name="setuju" label="Saya setuju" />
        <FormActions>
          <DialogClose />
          <SubmitButton disabled={!camera.face}>Daftarkan</SubmitButton>
        </FormActions>
      </ActionForm>
    </Dialog>
  );
}

export function FaceCard({ isEnrolled }: { isEnrolled: boolean }): ReactElement {
  const [isEnrolling, setIsEnrolling] = useState(false);
  return (
    <Card title="Pencocokan wajah" actions={isEnrolled && <Status tone="success">Terdaftar</Status>}>
      <Text muted>Tidak wajib. Bila wajah Anda terdaftar, absen dengan wajah lain akan ditinjau atasan.</Text>
      <Row>
        {isEnrolled ? (
          <ActionButton
            intent="forgetFace"
            confirm="Foto pendaftaran dan ciri wajah Anda dihapus. Anda tetap dapat absen."
            danger
          >
            Tarik persetujuan
          </ActionButton>
        ) : (
          <Button icon={ScanFace} onClick={() => setIsEnrolling(true)}>
            Daftarkan wajah
          </Button>
        )}
      </Row>
      {isEnrolling && <EnrolDialog onClose={() => setIsEnrolling(false)} />}
    </Card>
  );
}
