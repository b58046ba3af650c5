/** The parts of an account's lines that a statement sums. The ledger shows the same part when a figure is followed. */
export const SARING = {
  operasi: "Tanpa jurnal tutup tahun",
  pratutup: "Sebelum tutup tahun",
  kas: "Yang melalui kas dan bank",
  pembuka: "Jurnal saldo awal",
  otomatis: "Jurnal otomatis",
  manual: "Jurnal manual",
} as const;

export type Saring = keyof typeof SARING;

/** These show a movement, so their ledger starts from nil. */
export const isMovement = (saring?: Saring | null): boolean => Boolean(saring) && saring !== "pratutup";
