const METHODS = [
  "PCR",
  "real time PCR",
  "tes cepat molekuler",
  "hibridisasi",
  "sekuensing",
  "metode lainnya",
];
const molecular = (target: string): string[] => METHODS.map((method) => `Molekuler ${target}: ${method}`);

/** The groups of SIRS revision 6.3, as `name=codes=result`. The lab checks them against the form in force. */
// prettier-ignore
const GROUPS = [
  ["Hemoglobin=718-7", "Hematokrit=4544-3", "Lekosit=6690-2", "Eritrosit=789-8", "Eosinofil=711-2", "Hitung jenis lekosit=770-8",
    "Laju endap darah=4537-7", "Retikulosit", "Trombosit=777-3"],
  ["Protein total=2885-2", "Albumin=1751-7", "Globulin", "Bilirubin=1975-2, 1968-7, 1971-1", "SGOT=1920-8", "SGPT=1742-6",
    "Ureum=3091-6", "Kreatinin=2160-0", "Asam urat=3084-1", "Trigliserida=2571-8", "Kolesterol total=2093-3", "Kolesterol HDL=2085-9",
    "Kolesterol LDL=13457-7, 18262-6", "Glukosa=2345-7, 1558-6, 1521-4", "HbA1c=4548-4", "Fosfatase alkali=6768-6", "Gamma GT=2324-2",
    "LDH", "G6PD", "Amilase", "Lipase", "Cholinesterase", "CK dan CK-MB", "SI dan TIBC",
    "Elektrolit=2951-2, 2823-3, 2075-0, 17861-6", "Gas darah"],
  ["Widal=WIDO", "Antibodi SARS-CoV-2", "Antigen SARS-CoV-2", "Dengue IgG dan IgM", "HBsAg=5195-3", "Anti-HBs", "Anti-HBc", "Anti-HBe",
    "HBeAg", "Anti-HCV=16128-1", "IgM anti-HAV", "Anti-HIV=7918-6", "NS1=75377-2", "Antigen malaria", "T3 dan T4",
    "FT3 dan FT4=3024-7", "TSH=3016-3"],
  ["Protein urine=20454-5", "Urobilinogen", "Bilirubin urine", "Sedimen urine=12235-8", "NAPZA"],
  ["Masa perdarahan", "Masa pembekuan", "PT=5902-2", "aPTT=14979-9", "Waktu trombin", "Fibrinogen", "D-dimer", "Lupus anticoagulant"],
  ["BTA negatif=11477-7=Negatif", "BTA 1–9=11477-7=Scanty", "BTA 1+=11477-7=1+", "BTA 2+=11477-7=2+", "BTA 3+=11477-7=3+",
    "BTA tidak dilakukan"],
  ["Biakan bakteri aerob dan uji kepekaan=600-7, 630-4, 6462-6"],
  ["Biakan virus dan uji kepekaan"],
  ["Biakan M. tuberculosis dan uji kepekaan"],
  molecular("virus"),
  ["TCM TBC negatif=88874-3=Tidak terdeteksi", "TCM TBC Rif Sen=88874-3=Rif sensitif", "TCM TBC Rif Res=88874-3=Rif resistan",
    "TCM TBC Rif Indet=88874-3=Rif indeterminate", "TCM TBC invalid", "TCM TBC error", "TCM TBC no result", "TCM TBC tidak dilakukan"],
  molecular("bakteri"),
  molecular("gen resistensi"),
  molecular("jamur"),
  ["Identifikasi cacing, larva dan proglotid", "Identifikasi artropoda", "Identifikasi nyamuk dan larvanya", "Identifikasi lalat dan larvanya"],
  ["Jamur: KOH", "Jamur: LPCB atau tinta India", "Jamur: pulasan khusus", "Kultur dan identifikasi jamur", "Identifikasi jamur dari biakan",
    "Uji kepekaan jamur ragi", "Uji kepekaan jamur kapang"],
  ["Biopsi aspirasi jarum halus"],
  ["Pap smear", "Sitologi apus nonginekologi", "Sitologi cairan"],
  ["Histopatologi jaringan kecil", "Histopatologi jaringan sedang", "Histopatologi jaringan besar"],
  ["Imunohistokimia payudara", "Imunohistokimia limfoma", "Imunohistokimia lanjutan", "Imunositokimia", "Imunofluoresensi"],
  ["Mutasi EGFR", "Mutasi all-RAS", "Mutasi BRAF", "Genotipe HPV", "ISH", "CISH", "FISH"],
  ["Potong beku"],
  ["Otopsi klinik"],
];

/** A group of one row has the group's own number. */
export const STARTER_RL38 = GROUPS.flatMap((group, groupAt) =>
  group.map((row, at) => {
    const [nama, kode, hasil] = row.split("=");
    return { nomor: group.length > 1 ? `${groupAt + 1}.${at + 1}` : `${groupAt + 1}`, nama, kode, hasil };
  }),
);
