import { PayDialog, pembelianPath, stokChanged } from "@nadi/inventori/contract";
import { payableForms } from "@nadi/inventori/contract.server";
import { useLive } from "@nadi/platform/client";
import { readQuery, screenAction, screenLoader } from "@nadi/platform/server";
import { useCan } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { AgeingPage } from "./ageing-page";
import { PAYABLES } from "./open-items.server";
import type { Party } from "./umur";
import { AgeingQuery, loadAgeing } from "./umur.server";

export const loader = screenLoader((ctx, { query }) =>
  loadAgeing(ctx, PAYABLES, readQuery(AgeingQuery, query)),
);

export const action = screenAction(payableForms);

export default function Utang(): ReactElement {
  const ageing = useLoaderData<typeof loader>();
  const [canPay, canOpen] = [useCan("inventori.utang.write"), useCan("inventori.pembelian.read")];
  useLive(stokChanged);
  const paySupplier = ({ id, pihak, sisa, lama }: Party): ReactNode =>
    canPay && sisa > lama && <PayDialog of="supplier" id={id} name={pihak} sisa={sisa - lama} />;
  return (
    <AgeingPage
      title="Utang Usaha"
      description="Faktur supplier yang belum lunas. Umur dihitung dari jatuh tempo."
      empty="Tidak ada utang kepada supplier."
      ageing={ageing}
      linkOf={({ id }) => (canOpen ? pembelianPath(id) : null)}
      itemAction={({ id, pihak, dokumen, sisa }) =>
        canPay && <PayDialog of="pembelian" id={id} name={`${pihak}, ${dokumen}`} sisa={sisa} />
      }
      partyAction={paySupplier}
      actions={ageing.party && paySupplier(ageing.party)}
    />
  );
}
