import {
  Button,
  Divider,
  HiddenField,
  IconButton,
  Row,
  SelectField,
  Spacer,
  Stack,
  Text,
  TextArea,
  TextField,
  type Option,
} from "@nadi/platform/ui";
import { Plus, Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { GambarField } from "../gambar/gambar-field";
import { OrderButtons } from "./order-buttons";
import { BLANK_BUTIR, IKON, type Bagian, type Butir } from "./schema";

/** What an item is called, and the labels of the fields that it uses. */
type Shape = { noun: string } & Partial<Record<keyof Butir, string>>;

export const SHAPES: Partial<Record<Bagian["jenis"], Shape>> = {
  hero: { noun: "keunggulan", judul: "Keunggulan", teks: "Penjelasan" },
  layanan: { noun: "layanan", judul: "Nama layanan", teks: "Penjelasan", ikon: "Ikon" },
  dokter: { noun: "profil dokter", dokter_id: "Dokter", teks: "Perkenalan singkat", gambar_id: "foto" },
  galeri: { noun: "gambar", gambar_id: "gambar" },
  tanya: { noun: "pertanyaan", judul: "Pertanyaan", teks: "Jawaban" },
};

interface Props {
  name: string;
  shape: Shape;
  items: Butir[];
  dokter: Option[];
  onChange: (items: Butir[]) => void;
}

export function ButirEditor({ name, shape, items, dokter, onChange }: Props): ReactElement {
  return (
    <>
      {items.map((butir, index) => {
        const title = `${shape.noun} ${index + 1}`;
        const update = (changes: Partial<Butir>): void =>
          onChange(items.with(index, { ...butir, ...changes }));
        const field = (key: keyof Butir) => ({
          name: `${name}[${index}].${key}`,
          label: shape[key] ?? "",
          value: butir[key] ?? "",
          onChange: (value: string) => update({ [key]: value }),
        });
        return (
          <Stack key={index} gap={2}>
            <Divider />
            <Row gap={1}>
              <Text size="sm" strong style={{ textTransform: "capitalize" }}>
                {title}
              </Text>
              <Spacer />
              <OrderButtons items={items} index={index} name={title} onChange={onChange} />
              <IconButton
                size="sm"
                icon={Trash2}
                label={`Hapus ${title}`}
                onClick={() => onChange(items.toSpliced(index, 1))}
              />
            </Row>
            {shape.dokter_id && <SelectField {...field("dokter_id")} options={dokter} />}
            {shape.judul && <TextField {...field("judul")} />}
            {shape.teks && <TextArea {...field("teks")} />}
            {shape.ikon && <SelectField {...field("ikon")} options={IKON} />}
            {shape.gambar_id && (
              <GambarField
                label={shape.gambar_id}
                value={butir.gambar_id}
                onChange={(gambar_id) => update({ gambar_id })}
              />
            )}
            <HiddenField name={field("gambar_id").name} value={butir.gambar_id} />
          </Stack>
        );
      })}
      <Button size="sm" icon={Plus} onClick={() => onChange([...items, BLANK_BUTIR])}>
        Tambah {shape.noun}
      </Button>
    </>
  );
}
