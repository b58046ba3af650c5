import { formatNumber, sum } from "@nadi/platform/format";
import { atRisk, finding, normal, yesNo, type Instrument, type Item } from "./instrument";

export const tb: Instrument<"batuk_lama" | "batuk_darah" | "demam" | "berat_turun" | "keringat" | "kontak"> =
  {
    nama: "Tuberkulosis",
    items: {
      batuk_lama: yesNo("Batuk 2 minggu atau lebih"),
      batuk_darah: yesNo("Batuk berdarah"),
      demam: yesNo("Demam hilang timbul tanpa sebab yang jelas"),
      berat_turun: yesNo("Berat badan turun, atau pada anak tidak naik 2 bulan"),
      keringat: yesNo("Berkeringat malam tanpa kegiatan"),
      kontak: yesNo("Serumah atau kontak erat dengan pasien TBC"),
    },
    assess({ batuk_lama, batuk_darah, demam, berat_turun, keringat, kontak }, _subject, limits) {
      const count = sum([batuk_lama, batuk_darah, demam, berat_turun, keringat]);
      // A long or bloody cough is enough alone, whatever count the clinic asks for.
      if (batuk_lama || batuk_darah || count >= limits.tb_gejala)
        return finding(
          count,
          "Terduga TBC",
          "Beri masker, periksa dahak dengan TCM, dan catat sebagai terduga di SITB.",
        );
      if (kontak)
        return atRisk(count, "Kontak erat TBC", "Investigasi kontak; pertimbangkan terapi pencegahan TBC.");
      return normal(count, "Bukan terduga TBC");
    },
  };

const EXPOSURE: Record<"batang" | "lama", Item> = {
  batang: { label: "Rokok per hari (0 bila tidak pernah)", unit: "batang", min: 0, max: 200 },
  lama: { label: "Lama merokok", unit: "tahun", min: 0, max: 100 },
};

const CIGARETTES_PER_PACK = 20;
const packYears = (batang: number, lama: number): number => (batang * lama) / CIGARETTES_PER_PACK;

export const merokok: Instrument<"perokok" | "batang" | "lama" | "pasif"> = {
  nama: "Merokok",
  items: {
    perokok: {
      label: "Merokok, termasuk rokok elektrik",
      options: ["Tidak pernah", "Sudah berhenti", "Masih"],
    },
    ...EXPOSURE,
    pasif: yesNo("Terpapar asap rokok orang lain"),
  },
  assess({ perokok, batang, lama, pasif }) {
    const exposure = packYears(batang, lama);
    const amount = `(${formatNumber(exposure)} bungkus-tahun)`;
    if (perokok === 2)
      return atRisk(exposure, `Perokok aktif ${amount}`, "Tawarkan konseling berhenti merokok.");
    if (perokok === 1) return atRisk(exposure, `Bekas perokok ${amount}`, "Dukung agar tetap berhenti.");
    return pasif
      ? atRisk(0, "Perokok pasif", "Anjurkan rumah bebas asap rokok.")
      : normal(0, "Tidak merokok");
  },
};

export const puma: Instrument<"batang" | "lama" | "sesak" | "dahak" | "batuk" | "spirometri"> = {
  nama: "PPOK (PUMA)",
  petunjuk: "Poin untuk umur dan jenis kelamin ditambahkan dari data pasien.",
  items: {
    ...EXPOSURE,
    sesak: yesNo("Napas pendek saat berjalan cepat atau sedikit menanjak"),
    dahak: yesNo("Biasa berdahak walau tidak sedang flu"),
    batuk: yesNo("Biasa batuk walau tidak sedang flu"),
    spirometri: yesNo("Pernah diminta meniup alat uji fungsi paru"),
  },
  suits: ({ years }) => years >= 40,
  targets: (isTargetAge, _subject, history) => isTargetAge && history.merokok?.jawaban.perokok !== 0,
  assess({ batang, lama, sesak, dahak, batuk, spirometri }, { years, jenis_kelamin }, limits) {
    const exposure = packYears(batang, lama);
    const steps = [jenis_kelamin === "L", years >= 50, years >= 60, exposure >= 20, exposure > 30];
    const skor = sum([...steps.map(Number), sesak, dahak, batuk, spirometri]);
    return skor >= limits.puma_risiko
      ? finding(
          skor,
          `Risiko tinggi PPOK (skor ${skor})`,
          "Periksa atau rujuk untuk spirometri. Konseling berhenti merokok.",
        )
      : normal(skor, `Risiko rendah PPOK (skor ${skor})`);
  },
};

const howOften = (label: string): Item => ({
  label,
  options: ["Tidak pernah", "Beberapa hari", "Lebih dari separuh hari", "Hampir tiap hari"],
});

export const phq4: Instrument<"gugup" | "khawatir" | "minat" | "murung"> = {
  nama: "Kesehatan jiwa (PHQ-4)",
  petunjuk: "Dalam 2 minggu terakhir, seberapa sering Anda terganggu oleh hal berikut?",
  items: {
    gugup: howOften("Merasa gugup, cemas atau tegang"),
    khawatir: howOften("Tidak mampu menghentikan atau mengendalikan rasa khawatir"),
    minat: howOften("Kurang berminat atau kurang senang melakukan sesuatu"),
    murung: howOften("Merasa murung, sedih atau putus asa"),
  },
  suits: ({ years }) => years >= 12,
  assess({ gugup, khawatir, minat, murung }, _subject, limits) {
    const skor = sum([gugup, khawatir, minat, murung]);
    const positive = [
      { points: gugup + khawatir, nama: "cemas", next: "GAD-7" },
      { points: minat + murung, nama: "depresi", next: "PHQ-9" },
    ].filter(({ points }) => points >= limits.phq4_subskala);
    if (positive.length > 0) {
      return finding(
        skor,
        `Kemungkinan ${positive.map(({ nama }) => nama).join(" dan ")} (skor ${skor})`,
        `Wawancara oleh dokter, dengan ${positive.map(({ next }) => next).join(" dan ")}. Tanyakan pikiran melukai diri.`,
      );
    }
    return skor >= 3
      ? atRisk(
          skor,
          `Gejala ringan (skor ${skor})`,
          "Konseling mengelola stres; ulangi pada kunjungan berikutnya.",
        )
      : normal(skor, `Normal (skor ${skor})`);
  },
};
