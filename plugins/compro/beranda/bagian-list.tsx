import {
  Button,
  HiddenField,
  IconButton,
  Row,
  Spacer,
  Stack,
  Text,
  TextArea,
  TextField,
  useFormState,
  type Option,
} from "@nadi/platform/ui";
import { ChevronDown, ChevronRight, Eye, EyeOff } from "lucide-react";
import type { ReactElement } from "react";
import { GambarField } from "../gambar/gambar-field";
import { ButirEditor, SHAPES } from "./butir-editor";
import { OrderButtons } from "./order-buttons";
import { JENIS_BAGIAN, type Bagian } from "./schema";

const NOTES: Partial<Record<Bagian["jenis"], string>> = {
  dokter:
    "Dokter dan jadwalnya diambil dari Jadwal Dokter. Di sini Anda dapat menambahkan foto dan perkenalan.",
  artikel: "Menampilkan tiga artikel terbaru yang sudah terbit.",
  kontak: "Alamat dan telepon diambil dari data cabang; jam buka dan email dari tab Pengaturan.",
  whatsapp: "Tampil bila nomor WhatsApp diisi di tab Pengaturan, bersama tombol pesan di setiap halaman.",
};

interface FieldsProps {
  name: string;
  bagian: Bagian;
  dokter: Option[];
  update: (changes: Partial<Bagian>) => void;
}

function Fields({ name, bagian, dokter, update }: FieldsProps): ReactElement {
  const { jenis, tampil, judul, teks, gambar_id, butir } = bagian;
  const shape = SHAPES[jenis];
  return (
    <Stack gap={3} style={{ padding: "8px 8px 12px" }}>
      <HiddenField name={name} value={{ jenis, tampil, gambar_id }} />
      <TextField
        name={`${name}.judul`}
        label="Judul"
        required
        value={judul}
        onChange={(value) => update({ judul: value })}
      />
      <TextArea
        name={`${name}.teks`}
        label="Pengantar"
        value={teks ?? ""}
        onChange={(value) => update({ teks: value })}
      />
      {jenis === "hero" && (
        <GambarField
          label="gambar utama"
          hint="Tanpa foto, tampil ilustrasi dalam warna klinik."
          value={gambar_id}
          onChange={(id) => update({ gambar_id: id })}
        />
      )}
      {NOTES[jenis] && (
        <Text size="sm" muted>
          {NOTES[jenis]}
        </Text>
      )}
      {shape && (
        <ButirEditor
          name={`${name}.butir`}
          shape={shape}
          items={butir}
          dokter={dokter}
          onChange={(items) => update({ butir: items })}
        />
      )}
    </Stack>
  );
}

interface Props {
  all: Bagian[];
  dokter: Option[];
  open: string | undefined;
  onOpen: (jenis: string | undefined) => void;
  onChange: (all: Bagian[]) => void;
}

/** One section is open at a time, and any that has a mistake in it. */
export function BagianList({ all, dokter, open, onOpen, onChange }: Props): ReactElement {
  const form = useFormState();
  function change(next: Bagian[]): void {
    onChange(next);
    form.markChanged();
  }
  return (
    <Stack gap={2}>
      {all.map((bagian, index) => {
        const { jenis, tampil } = bagian;
        const [name, label] = [`bagian[${index}]`, JENIS_BAGIAN[jenis]];
        const isOpen = open === jenis || Object.keys(form.errors).some((field) => field.startsWith(name));
        function update(changes: Partial<Bagian>): void {
          change(all.with(index, { ...bagian, ...changes }));
          // It must not close under the cursor once its mistake is mended.
          if (isOpen) onOpen(jenis);
        }
        return (
          <div
            key={jenis}
            style={{
              padding: 4,
              border: "1px solid var(--colors-line)",
              borderRadius: "var(--radii-lg)",
              background: "var(--colors-surface)",
            }}
          >
            <Row gap={1} wrap={false}>
              <Button
                variant="ghost"
                icon={isOpen ? ChevronDown : ChevronRight}
                aria-expanded={isOpen}
                onClick={() => onOpen(isOpen ? undefined : jenis)}
              >
                <Text muted={!tampil} style={{ textDecoration: tampil ? undefined : "line-through" }}>
                  {label}
                </Text>
              </Button>
              <Spacer />
              <IconButton
                size="sm"
                icon={tampil ? Eye : EyeOff}
                label={`${tampil ? "Sembunyikan" : "Tampilkan"} ${label}`}
                onClick={() => update({ tampil: !tampil })}
              />
              <OrderButtons items={all} index={index} name={label} onChange={change} />
            </Row>
            {isOpen ? (
              <Fields name={name} bagian={bagian} dokter={dokter} update={update} />
            ) : (
              <HiddenField name={name} value={bagian} />
            )}
          </div>
        );
      })}
    </Stack>
  );
}
