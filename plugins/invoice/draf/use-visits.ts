import { useApi, withQuery } from "@nadi/platform/ui";
import { useState } from "react";
import type { BilledVisit, Invoice } from "../schema";
import type { Recipient } from "./recipients.server";

export interface Visits {
  rows: BilledVisit[];
  chosen: BilledVisit[];
  /** More are unbilled than one invoice holds. */
  total: number;
  loading: boolean;
  error: boolean;
  reload: () => void;
  choose: (visits: BilledVisit[]) => void;
}

interface Answer {
  data: BilledVisit[];
  total: number;
}

/** The recipient's unbilled visits. All are chosen at first, except that a draft or a void invoice keeps its own. */
export function useVisits(recipient: Recipient | undefined, draft?: Invoice): Visits {
  const { id, penjamin_id, badan_usaha_id } = recipient ?? {};
  const scope = { penjamin_id, badan_usaha_id, invoice_id: draft?.id };
  const { data, loading, error, retry } = useApi<Answer>(
    penjamin_id ? withQuery("/api/invoice/belum-ditagih", scope) : null,
  );
  // By visit, because a visit whose charges were corrected comes back as a new share.
  const [choice, setChoice] = useState<{ of?: string; visits: Set<string> } | undefined>(
    draft && draft.status !== "issued"
      ? { of: id, visits: new Set(draft.kunjungan.map(({ kunjungan_id }) => kunjungan_id)) }
      : undefined,
  );
  const rows = (penjamin_id && !loading && !error && data?.data) || [];
  const picked = choice?.of === id ? choice?.visits : undefined;
  return {
    rows,
    chosen: picked ? rows.filter(({ kunjungan_id }) => picked.has(kunjungan_id)) : rows,
    total: rows.length > 0 ? (data?.total ?? 0) : 0,
    loading: Boolean(penjamin_id) && !error && (loading || !data),
    error: Boolean(penjamin_id && error),
    reload: retry,
    choose: (visits) =>
      setChoice({ of: id, visits: new Set(visits.map(({ kunjungan_id }) => kunjungan_id)) }),
  };
}
