import { billPath } from "@nadi/kasir/contract";
import { useLive } from "@nadi/platform/client";
import {
  paginate,
  readQuery,
  screenAction,
  screenLoader,
  sql,
  whereContains,
  type Context,
} from "@nadi/platform/server";
import { Button, LinkButton, Pagination, useCan } from "@nadi/platform/ui";
import {
  PaymentDialog,
  PaymentTable,
  tagihanUpdated,
  WriteOffDialog,
  type Pembayaran,
} from "@nadi/tagihan/contract";
import { listReceivingMetode, pembayaranQuery, receivableForms } from "@nadi/tagihan/contract.server";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { AgeingPage } from "./ageing-page";
import { RECEIVABLES } from "./open-items.server";
import type { OpenItem } from "./umur";
import { AgeingQuery, loadAgeing } from "./umur.server";

/** A guarantor may pay for many visits at once, without an invoice. */
async function unbilledOf(ctx: Context, pihak: string): Promise<{ id: string; sisa: number } | null> {
  const [unbilled] = await sql<{ id: string; sisa: number }>(
    ctx.db,
    `select penjamin_id as id, sum(sisa)::bigint as sisa from piutang
      where cabang_id = ? and lower(debitur) = lower(?) and pos = 'piutang_penjamin' and penagihan_id is null and sisa > 0
      group by 1`,
    [ctx.cabang.id, pihak],
  );
  return unbilled ?? null;
}

export const loader = screenLoader(async (ctx, { query }) => {
  const input = readQuery(AgeingQuery, query);
  const ageing = await loadAgeing(ctx, RECEIVABLES, input);
  const paid = pembayaranQuery(ctx).where("tanggal", "<=", ageing.tanggal);
  if (input.q) whereContains(paid, ["nomor", "debitur", "dokumen"], input.q);
  const newestFirst = { page: input.page, descending: true };
  return {
    ageing,
    unbilled: ageing.party && (await unbilledOf(ctx, ageing.party.pihak)),
    payments:
      ageing.tab === "pembayaran"
        ? await paginate<Pembayaran>(paid, newestFirst, { sort: { tanggal: "tanggal" } })
        : null,
    metode: await listReceivingMetode(ctx),
  };
});

export const action = screenAction(receivableForms);

export default function Piutang(): ReactElement {
  const { ageing, unbilled, payments, metode } = useLoaderData<typeof loader>();
  const [canCollect, canSeeBills] = [useCan("tagihan.piutang.write"), useCan("kasir.read")];
  const [canSeeInvoices, canSeeClaims] = [useCan("invoice.read"), useCan("bpjs.klaim.read")];
  useLive(tagihanUpdated);

  function linkOf({ jenis, tautan, kunjungan_id }: OpenItem): string | null {
    if (jenis === "klaim") return canSeeClaims ? tautan : null;
    if (tautan) return canSeeInvoices ? tautan : null;
    return canSeeBills && kunjungan_id ? billPath(kunjungan_id) : null;
  }
  function itemAction(item: OpenItem): ReactNode {
    const { id, jenis, pihak, dokumen, sisa } = item;
    // A claim is paid on its own screen.
    if (!canCollect || jenis === "klaim") return null;
    if (jenis === "penagihan" || jenis === "piutang") {
      const trigger = <Button size="sm">Terima</Button>;
      return (
        <PaymentDialog
          target={{ untuk: jenis, id }}
          name={`${pihak}, ${dokumen}`}
          {...{ sisa, metode, trigger }}
        />
      );
    }
    const bill = linkOf(item);
    const trigger = (
      <Button size="sm" variant="ghost">
        Hapus
      </Button>
    );
    return (
      <>
        <WriteOffDialog tagihanId={id} name={pihak} {...{ sisa, trigger }} />
        {bill && (
          <LinkButton size="sm" to={bill}>
            Terima di kasir
          </LinkButton>
        )}
      </>
    );
  }
  return (
    <AgeingPage
      title="Piutang"
      description="Umur dihitung dari jatuh tempo. Kunjungan yang belum ditagih dan sisa pembayaran pasien, dari tanggalnya."
      empty="Tidak ada piutang."
      {...{ ageing, linkOf, itemAction }}
      actions={
        canCollect &&
        unbilled && (
          <PaymentDialog
            target={{ untuk: "penjamin", id: unbilled.id }}
            name="Untuk kunjungan yang belum ditagih, yang terlama dahulu"
            sisa={unbilled.sisa}
            metode={metode}
            trigger={<Button>Terima tanpa invoice</Button>}
          />
        )
      }
      payments={
        <>
          <PaymentTable rows={payments?.data ?? []} withPayer />
          <Pagination total={payments?.total ?? 0} />
        </>
      }
    />
  );
}
