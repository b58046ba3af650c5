export interface Cell {
  jumlah: number;
  /** The ledger lines that add up to it. */
  path?: string;
}

export interface StatementRow {
  /** A heading has no cells. */
  level: "judul" | "rincian" | "subtotal" | "total";
  label: string;
  kode?: string;
  /** Two things that should agree do not. */
  isWrong?: boolean;
  cells: Cell[];
}

export interface Statement {
  title: string;
  note?: string;
  columns: string[];
  /** Its two columns are a period and the one that it is compared with. */
  isCompared: boolean;
  rows: StatementRow[];
}

export const BANDING = { tahun: "Banding tahun lalu" } as const;

export const REKONSILIASI = { saldo: "Rekonsiliasi saldo sejak awal" } as const;
