import { formatRupiah } from "@nadi/platform/format";
import { Checkbox, FieldError, Notice, RadioGroup, Segmented, Stack } from "@nadi/platform/ui";
import { KELAS_RAWAT, type KelasRawat } from "@nadi/tagihan/contract";
import { useState, type ReactElement } from "react";
import { isUpgrade, KELAS_ORDER, type BedOffer } from "./bed";

interface BedPickerProps {
  offers: BedOffer[];
  /** The bed, or else the class, that it starts on. */
  start: { tempat_tidur_id?: string | null; kelas?: KelasRawat | null };
  hak: KelasRawat | null;
}

/** The beds that this patient may have, by class. It sends `tempat_tidur_id` and `titip`. */
export function BedPicker({ offers, start, hak }: BedPickerProps): ReactElement {
  const [bedId, setBedId] = useState(start.tempat_tidur_id ?? "");
  const [asked, setAsked] = useState<string>();
  const inClass = (kelas: string | undefined): BedOffer[] => offers.filter((offer) => offer.kelas === kelas);
  const chosen = offers.find(({ id }) => id === bedId);
  const classes = KELAS_ORDER.filter(
    (each) => inClass(each).length > 0 || each === hak || each === start.kelas,
  );
  const kelas = asked ?? chosen?.kelas ?? start.kelas ?? hak ?? classes[0];
  return (
    <Stack gap={3}>
      <Segmented
        name="kelas_dicari"
        label="Kelas"
        options={classes.map((each) => ({
          value: each,
          label: `${KELAS_RAWAT[each]} (${inClass(each).length})`,
        }))}
        value={kelas ?? ""}
        onChange={(value) => {
          setAsked(value);
          setBedId("");
        }}
      />
      {inClass(kelas).length > 0 ? (
        <RadioGroup
          name="tempat_tidur_id"
          label="Tempat tidur"
          vertical
          options={inClass(kelas).map(({ id, lokasi, harga, note }) => ({
            value: id,
            label: [lokasi, `${formatRupiah(harga)} sehari`, note].filter(Boolean).join(" · "),
          }))}
          value={bedId}
          onChange={setBedId}
        />
      ) : (
        <>
          <Notice tone="warning">
            {offers.length > 0
              ? "Tidak ada tempat tidur kosong yang sesuai untuk pasien ini di kelas ini."
              : "Tidak ada tempat tidur kosong yang sesuai di kelas mana pun. Admin menambah tempat tidur di Data Master, Kamar Rawat Inap."}
          </Notice>
          <FieldError name="tempat_tidur_id" />
        </>
      )}
      {chosen && hak && isUpgrade(hak, chosen.kelas) && (
        <Checkbox
          name="titip"
          label={`Titip karena ${KELAS_RAWAT[hak]} penuh`}
          hint={`Ditagih sebagai ${KELAS_RAWAT[hak]}. Tanpa tanda ini pasien naik kelas atas permintaannya.`}
        />
      )}
    </Stack>
  );
}
