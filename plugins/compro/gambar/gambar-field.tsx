import {
  Button,
  Dialog,
  EmptyState,
  ErrorState,
  Grid,
  IconButton,
  Row,
  Spinner,
  Stack,
  Text,
  useApi,
} from "@nadi/platform/ui";
import { ImagePlus, X } from "lucide-react";
import { useState, type ReactElement } from "react";
import type { Gambar } from "./schema";
import { Thumbnail } from "./thumbnail";
import { UploadDialog } from "./upload-dialog";

interface PickerProps {
  onPick: (gambar: Gambar) => void;
  trigger: ReactElement;
}

function Library({ onPick }: Pick<PickerProps, "onPick">): ReactElement {
  const { data, error, retry } = useApi<{ data: Gambar[] }>("/api/situs/gambar");
  if (error) return <ErrorState title="Gambar gagal dimuat" onRetry={retry} compact />;
  if (!data) return <Spinner />;
  if (data.data.length === 0) return <EmptyState compact title="Belum ada gambar. Unggah yang pertama." />;
  return (
    <Grid columns={4} phoneColumns={2}>
      {data.data.map((gambar) => (
        <button
          key={gambar.id}
          type="button"
          onClick={() => onPick(gambar)}
          style={{
            display: "grid",
            alignContent: "start",
            gap: 4,
            padding: 0,
            border: 0,
            background: "none",
            cursor: "pointer",
          }}
        >
          <Thumbnail id={gambar.id} />
          <Text size="sm">{gambar.keterangan}</Text>
        </button>
      ))}
    </Grid>
  );
}

export function GambarPicker({ onPick, trigger }: PickerProps): ReactElement {
  const [open, setOpen] = useState(false);
  function pick(gambar: Gambar): void {
    setOpen(false);
    onPick(gambar);
  }
  return (
    <Dialog
      title="Pilih gambar"
      size="lg"
      trigger={trigger}
      open={open}
      onOpenChange={setOpen}
      footer={<UploadDialog onUploaded={pick} />}
    >
      <Library onPick={pick} />
    </Dialog>
  );
}

interface GambarFieldProps {
  label: string;
  hint?: string;
  value: string | null;
  onChange: (id: string | null) => void;
}

/** It holds no input: its owner sends the id. */
export function GambarField({ label, hint, value, onChange }: GambarFieldProps): ReactElement {
  return (
    <Stack gap={1}>
      <Row gap={2}>
        {value && <Thumbnail id={value} width={72} />}
        <GambarPicker
          onPick={({ id }) => onChange(id)}
          trigger={
            <Button size="sm" icon={ImagePlus}>
              {value ? "Ganti" : "Pilih"} {label}
            </Button>
          }
        />
        {value && <IconButton size="sm" icon={X} label={`Lepas ${label}`} onClick={() => onChange(null)} />}
      </Row>
      {hint && (
        <Text size="xs" muted>
          {hint}
        </Text>
      )}
    </Stack>
  );
}
