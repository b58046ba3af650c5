import { Button, Card, Row, SelectField, Text, TextArea, TextField, useShell } from "@nadi/platform/ui";
import { useRef, type ReactElement } from "react";
import { templatKey, type Akun } from "../akun/schema";
import type { Content, JenisKampanye } from "./schema";
import { compose, sampleValues, VARIABLES } from "./variables";

export function Preview({ content }: { content: Content }): ReactElement {
  const { subjek, isi } = compose(content, sampleValues(useShell().klinik.nama));
  return (
    <Card title="Pratinjau" description="Dengan nama dan tanggal contoh.">
      {subjek && <Text strong>{subjek}</Text>}
      <Text as="p" multiline>
        {isi}
      </Text>
    </Card>
  );
}

interface ContentFieldsProps {
  akun: Pick<Akun, "jenis" | "templat">;
  jenis: JenisKampanye;
  content: Content;
  onChange: (patch: Partial<Content>) => void;
}

function TemplateFields({
  akun,
  jenis,
  content: { templat, parameter },
  onChange,
}: ContentFieldsProps): ReactElement {
  const pick = (key: string): void => {
    const next = akun.templat.find((each) => templatKey(each) === key) ?? null;
    onChange({
      templat: next,
      parameter: (next?.variabel ?? []).map((_, index) => (index === 0 ? "{nama}" : "")),
    });
  };
  const hint =
    akun.templat.length === 0
      ? "Belum ada. Tekan Ambil templat di Akun Pengirim."
      : "Pilih yang menyebut cara berhenti, seperti: balas BERHENTI.";
  return (
    <>
      <SelectField
        name="templat"
        label="Templat"
        hint={hint}
        options={akun.templat.map(templatKey)}
        value={templat ? templatKey(templat) : ""}
        onChange={pick}
        required
      />
      {templat?.variabel.map((name, index) => (
        <TextField
          key={name}
          name={`parameter[${index}].isi`}
          label={`Isian {{${name}}}`}
          value={parameter[index] ?? ""}
          onChange={(text) => onChange({ parameter: parameter.with(index, text) })}
          required
        />
      ))}
      <Text size="xs" muted>
        Variabel: {VARIABLES[jenis].map((name) => `{${name}}`).join(" ")}
      </Text>
    </>
  );
}

export function ContentFields(props: ContentFieldsProps): ReactElement {
  const {
    akun,
    jenis,
    content: { subjek, isi },
    onChange,
  } = props;
  const area = useRef<HTMLTextAreaElement>(null);
  if (akun.jenis === "whatsapp") return <TemplateFields {...props} />;
  const insert = (name: string): void => {
    if (!area.current) return;
    area.current.setRangeText(`{${name}}`, area.current.selectionStart, area.current.selectionEnd, "end");
    area.current.focus();
    onChange({ isi: area.current.value });
  };
  return (
    <>
      {akun.jenis === "email" && (
        <TextField
          name="subjek"
          label="Subjek"
          value={subjek ?? ""}
          onChange={(text) => onChange({ subjek: text })}
          required
        />
      )}
      <TextArea
        ref={area}
        name="isi"
        label="Pesan"
        rows={4}
        value={isi}
        onChange={(text) => onChange({ isi: text })}
        required
      />
      <Row gap={1}>
        <Text size="xs" muted>
          Sisipkan:
        </Text>
        {VARIABLES[jenis].map((name) => (
          <Button key={name} size="sm" variant="ghost" onClick={() => insert(name)}>{`{${name}}`}</Button>
        ))}
      </Row>
    </>
  );
}
