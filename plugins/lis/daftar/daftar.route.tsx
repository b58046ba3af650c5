import { listPenjamin } from "@nadi/master/contract.server";
import { createPasien, refuseDuplicates } from "@nadi/pasien/contract.server";
import { useLive } from "@nadi/platform/client";
import { kunjunganChanged } from "@nadi/kunjungan/contract";
import { form, screenAction, screenLoader, type Context, type Outcome } from "@nadi/platform/server";
import { Button, LinkButton, Notice, Row, Time, useCan, Worklist } from "@nadi/platform/ui";
import { billStatuses } from "@nadi/tagihan/contract.server";
import { useLoaderData } from "@remix-run/react";
import { Plus, Users } from "lucide-react";
import { useState, type ReactElement } from "react";
import { labChanged } from "../contract";
import { Note } from "../hasil/value";
import { listOrderable } from "../katalog/query.server";
import { LIST_FILTERS, ORDER_COLUMNS, OrderSearch, pengirimColumn, Progress } from "../order/columns";
import type { OrderRow } from "../order/rows";
import { listByPeriod } from "../order/rows.server";
import { STEP_STATUSES, type Order } from "../order/types";
import { GROUP_PATH, KATALOG_PATH, stepPath, STEPS, type Step } from "../paths";
import { NewWalkInForm, VisitOrderForm, WalkInForm } from "./schema";
import { WalkInDialog, type VisitChoice } from "./walk-in-dialog";
import { listUnordered, orderAtDesk, registerWalkIn, toVisitChoice } from "./walk-in.server";

export const loader = screenLoader(async (ctx, { query }) => {
  const page = await listByPeriod(ctx, query, { by: "created_at", days: 1 });
  const bills = await billStatuses(
    ctx,
    page.data.map(({ kunjungan_id }) => kunjungan_id),
  );
  const guarantors = (await listPenjamin(ctx)).filter(({ jenis }) => jenis !== "umum");
  return {
    page,
    unpaid: [...bills].flatMap(([id, { isSettled }]) => (isSettled ? [] : id)),
    unordered: (await listUnordered(ctx)).map(toVisitChoice),
    katalog: await listOrderable(ctx),
    penjamin: guarantors.map(({ id, nama }) => ({ value: id, label: nama })),
  };
});

/** Whoever draws the blood goes straight on to the labels. */
function ordered(ctx: Context, { nomor, kunjungan_id }: Order): Outcome {
  const redirect = ctx.can("lis.sampel") ? stepPath("sampel", kunjungan_id) : undefined;
  return { message: `Permintaan ${nomor} dibuat.`, redirect };
}

export const action = screenAction({
  walkIn: form(WalkInForm, async (ctx, input) => ordered(ctx, await registerWalkIn(ctx, input))),
  walkInNew: form(NewWalkInForm, async (ctx, input) => {
    const { katalog_ids, keterangan, cito, pengirim, penjamin_id, force, ...identity } = input;
    await refuseDuplicates(ctx, { ...identity, force });
    const pasien_id = (await createPasien(ctx, identity)).id;
    return ordered(
      ctx,
      await registerWalkIn(ctx, { pasien_id, penjamin_id, katalog_ids, keterangan, cito, pengirim }),
    );
  }),
  orderForVisit: form(VisitOrderForm, async (ctx, input) => ordered(ctx, await orderAtDesk(ctx, input))),
});

function stepOf({ status }: OrderRow): Step {
  const steps = Object.keys(STEPS) as Step[];
  return steps.find((step) => STEP_STATUSES[step].includes(status)) ?? "verifikasi";
}

export default function PermintaanLab(): ReactElement {
  const { page, unpaid, unordered, katalog, penjamin } = useLoaderData<typeof loader>();
  const [adding, setAdding] = useState<{ visit?: VisitChoice }>();
  const [seesBench, setsUp] = [useCan("lis.read"), useCan("lis.master")];
  useLive(labChanged);
  useLive(kunjunganChanged);
  return (
    <Worklist<OrderRow>
      title="Permintaan Laboratorium"
      actions={
        <>
          <LinkButton to={GROUP_PATH} icon={Users}>
            Rombongan
          </LinkButton>
          <Button variant="primary" icon={Plus} shortcut="Alt+N" onClick={() => setAdding({})}>
            Permintaan baru
          </Button>
        </>
      }
      filters={<OrderSearch period={page.period} />}
      filterParams={LIST_FILTERS}
      rows={page.data}
      columns={[
        { header: "Jam", cell: ({ created_at }) => <Time value={created_at} /> },
        ...ORDER_COLUMNS,
        pengirimColumn,
        {
          header: "Status",
          cell: (row) => (
            <>
              <Progress {...row} />
              <Note warn>{unpaid.includes(row.kunjungan_id) && "Belum lunas"}</Note>
            </>
          ),
        },
      ]}
      rowAction={(row) => (
        <LinkButton size="sm" to={stepPath(seesBench ? stepOf(row) : "sampel", row.kunjungan_id)}>
          Buka
        </LinkButton>
      )}
      empty="Belum ada permintaan pada tanggal ini."
      pagination={{ total: page.total }}
    >
      {katalog.length === 0 && (
        <Notice tone="warning" actions={setsUp && <LinkButton to={KATALOG_PATH}>Buka katalog</LinkButton>}>
          Katalog laboratorium masih kosong. Admin dapat mengisinya dengan katalog awal.
        </Notice>
      )}
      {unordered.length > 0 && (
        <Notice tone="info" title="Sudah mendaftar, belum memilih pemeriksaan">
          <Row gap={1}>
            {unordered.map((visit) => (
              <Button key={visit.id} size="sm" onClick={() => setAdding({ visit })}>
                {visit.label}
              </Button>
            ))}
          </Row>
        </Notice>
      )}
      {adding && (
        <WalkInDialog
          {...adding}
          katalog={katalog}
          penjamin={penjamin}
          onClose={() => setAdding(undefined)}
        />
      )}
    </Worklist>
  );
}
