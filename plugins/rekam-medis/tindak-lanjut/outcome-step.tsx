import { Slot } from "@nadi/platform/client";
import { addDays, type PlainDate } from "@nadi/platform/format";
import type { LoadedSlot } from "@nadi/platform/plugin";
import {
  Button,
  DateField,
  Grid,
  Notice,
  Picker,
  Row,
  Segmented,
  TextField,
  useFormState,
} from "@nadi/platform/ui";
import { useState, type ReactElement } from "react";
import type { OutcomeProps } from "../contract";
import { TINDAK_LANJUT, type TindakLanjut } from "./schema";

const INTERVALS = { "3 hari": 3, "1 minggu": 7, "2 minggu": 14, "4 minggu": 28 };
const REMARKS = {
  kontrol: "Keperluan kontrol",
  rujuk: "Alasan rujukan",
  rawat: "Indikasi rawat inap",
  meninggal: "Sebab kematian",
};

interface OutcomeStepProps {
  initial: TindakLanjut;
  visitDate: PlainDate;
  followUp: LoadedSlot;
  isEmergency: boolean;
  isSigned: boolean;
  signing: LoadedSlot;
}

function FollowUp({ initial, visitDate, followUp }: OutcomeStepProps): ReactElement {
  const [tanggal, setTanggal] = useState(initial.jenis === "kontrol" ? (initial.tanggal ?? null) : null);
  const form = useFormState();
  function pick(days: number): void {
    setTanggal(addDays(visitDate, days));
    form.markChanged("tindak_lanjut.tanggal");
  }
  return (
    <>
      <Row align="end" gap={1}>
        <DateField
          name="tindak_lanjut.tanggal"
          label="Tanggal kontrol"
          width={170}
          value={tanggal}
          onChange={setTanggal}
          min={addDays(visitDate, 1)}
          required
        />
        {Object.entries(INTERVALS).map(([label, days]) => (
          <Button key={label} variant="ghost" onClick={() => pick(days)}>
            {label}
          </Button>
        ))}
      </Row>
      <Slot slot={followUp} props={{ tanggal }} />
    </>
  );
}

export function OutcomeStep(props: OutcomeStepProps): ReactElement {
  const { initial, visitDate, isEmergency, isSigned, signing } = props;
  // Every draft starts as "pulang". In the emergency unit that ends the care, so the doctor must choose it.
  const isUndecided = isEmergency && !isSigned && initial.jenis === "pulang";
  const [jenis, setJenis] = useState(isUndecided ? null : initial.jenis);
  const [faskes, setFaskes] = useState<{ id: string; nama: string } | null>(initial.faskes ?? null);
  const [spesialis, setSpesialis] = useState(initial.spesialis ?? "");
  const forFills: OutcomeProps = {
    outcome: jenis ?? initial.jenis,
    onDestination(destination, specialty) {
      setFaskes(destination);
      setSpesialis(specialty);
    },
  };
  return (
    <>
      <Segmented
        name="tindak_lanjut.jenis"
        label="Tindak lanjut"
        options={TINDAK_LANJUT}
        value={jenis ?? ""}
        required={isEmergency}
        onChange={(value) => setJenis(value as TindakLanjut["jenis"])}
      />
      {isEmergency && jenis && jenis !== "rawat" && jenis !== "meninggal" && (
        <Notice
          tone="warning"
          title="Tanda tangan mengeluarkan pasien dari IGD dan menghentikan instruksi obatnya. Selama pasien masih dirawat, tulislah di CPPT."
        />
      )}
      <Slot slot={signing} props={forFills} />
      {jenis === "kontrol" && <FollowUp {...props} />}
      {jenis === "rujuk" && (
        <Grid columns={2}>
          <Picker
            name="tindak_lanjut.faskes_id"
            label="Faskes tujuan"
            source="/api/faskes"
            value={faskes}
            onChange={setFaskes}
            emptyText="Faskes belum terdaftar. Admin dapat menambahkannya di Data Master."
            required
          />
          <TextField
            name="tindak_lanjut.spesialis"
            label="Poli atau spesialis tujuan"
            value={spesialis}
            onChange={setSpesialis}
          />
        </Grid>
      )}
      {jenis === "meninggal" && (
        <>
          <Notice
            tone="warning"
            title="Tanda tangan mencatat pasien ini meninggal, dan ia tidak dapat didaftarkan lagi."
          />
          <Grid columns={2}>
            <DateField
              name="tindak_lanjut.tanggal"
              label="Tanggal meninggal"
              defaultValue={(initial.jenis === "meninggal" && initial.tanggal) || visitDate}
              required
            />
            <TextField placeholder="14.05" name="tindak_lanjut.jam" label="Jam meninggal" required />
          </Grid>
        </>
      )}
      {jenis && jenis !== "pulang" && <TextField name="tindak_lanjut.keterangan" label={REMARKS[jenis]} />}
    </>
  );
}
