import { Grid, TextArea, useFormState } from "@nadi/platform/ui";
import {
  createContext,
  useContext,
  useImperativeHandle,
  useRef,
  useState,
  type ReactElement,
  type Ref,
} from "react";
import { DiagnosaFields, withDiagnoses, type Chosen } from "../diagnosa/diagnosa-fields";
import { TemplatBar } from "../templat/templat-bar";
import type { NoteDraft } from "../templat/schema";
import { OutcomeStep } from "../tindak-lanjut/outcome-step";
import type { Examination } from "../workspace/load.server";
import type { Catatan } from "./catatan.server";
import { SOAP_LABELS, SOAP_PARTS, type SoapPart } from "./schema";

const PROMPTS: Record<SoapPart, string> = {
  subjektif: "Anamnesis",
  objektif: "Pemeriksaan fisik",
  penilaian: "Kesan klinis",
  rencana: "Terapi, edukasi, kontrol",
};

/** Lets the list of earlier visits copy into the note that is being written. */
export const CopyIntoNote = createContext<Ref<(note: NoteDraft) => void>>(null);

/** The fields of `CatatanForm`, for a draft and for a correction. */
export function NoteFields({
  catatan,
  examination,
}: {
  catatan: Catatan;
  examination: Examination;
}): ReactElement {
  const { oldCases, templates, followUp, tanggal, isEmergency, signing } = examination;
  const form = useFormState();
  const boxes = useRef<Partial<Record<SoapPart, HTMLTextAreaElement | null>>>({});
  const [chosen, setChosen] = useState<Chosen[]>(catatan.diagnosa);

  function changeDiagnosa(update: (before: Chosen[]) => Chosen[]): void {
    setChosen(update);
    form.markChanged("diagnosa");
  }

  /** Adds to what is typed, and never replaces it. */
  function insert(note: NoteDraft): void {
    for (const part of SOAP_PARTS) {
      const [box, text] = [boxes.current[part], note[part]];
      if (box && text && !box.value.includes(text))
        box.value = [box.value.trim(), text].filter(Boolean).join("\n");
    }
    changeDiagnosa((before) => withDiagnoses(before, note.diagnosa, oldCases));
    boxes.current.subjektif?.focus();
  }
  useImperativeHandle(useContext(CopyIntoNote), () => insert);

  const read = (): NoteDraft => ({
    ...(Object.fromEntries(SOAP_PARTS.map((part) => [part, boxes.current[part]?.value ?? null])) as Record<
      SoapPart,
      string | null
    >),
    diagnosa: chosen,
  });

  return (
    <>
      <TemplatBar templates={templates} onPick={insert} read={read} />
      <Grid columns={2}>
        {SOAP_PARTS.map((part, index) => (
          <TextArea
            key={part}
            ref={(box) => void (boxes.current[part] = box)}
            name={part}
            label={SOAP_LABELS[part]}
            placeholder={PROMPTS[part]}
            autoFocus={index === 0}
          />
        ))}
      </Grid>
      <DiagnosaFields chosen={chosen} change={changeDiagnosa} oldCases={oldCases} />
      <OutcomeStep
        initial={catatan.tindak_lanjut}
        visitDate={tanggal}
        followUp={followUp}
        isEmergency={isEmergency}
        isSigned={catatan.status === "signed"}
        signing={signing}
      />
    </>
  );
}
