import { getPasien } from "@nadi/pasien/contract.server";
import { useLive } from "@nadi/platform/client";
import { normalizeText, searchWords } from "@nadi/platform/format";
import { optional, text } from "@nadi/platform/schema";
import {
  DEFAULT_PAGE_SIZE,
  form,
  ListQuery,
  readQuery,
  screenAction,
  screenLoader,
} from "@nadi/platform/server";
import {
  ActionButton,
  Badge,
  EmptyState,
  FilterSelect,
  LinkButton,
  Pagination,
  PatientBanner,
  Row,
  SearchBox,
  Spacer,
  useCan,
  Workspace,
} from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import { Lock, LockOpen } from "lucide-react";
import type { ReactElement } from "react";
import * as v from "valibot";
import { isRestricted, liftRestriction, openChart, restrictChart } from "../akses/guard.server";
import { ReleaseCard } from "../akses/release-card";
import { listPelepasan, releaseRecord } from "../akses/release.server";
import { ReleaseForm } from "../akses/schema";
import { AlergiCard } from "../alergi/alergi-card";
import { getAlergi } from "../alergi/alergi.server";
import { Reason } from "../catatan/schema";
import { rekamMedisChanged } from "../contract";
import { MasalahCard } from "../masalah/masalah-card";
import { listMasalah } from "../masalah/masalah.server";
import { oldRecordPath, timelinePath, visitRecordPath } from "../workspace/paths";
import { bannerOf } from "../workspace/summary.server";
import { ChartCard } from "./chart-card";
import { listChart, type ChartItem } from "./chart.server";

const TimelineQuery = v.object({
  page: ListQuery.entries.page,
  q: optional(text()),
  kategori: optional(text()),
});

function narrow(items: ChartItem[], { q, kategori }: v.InferOutput<typeof TimelineQuery>): ChartItem[] {
  const ofKind = kategori
    ? items
        .map((item) => ({
          ...item,
          lines: [],
          entries: item.entries.filter((entry) => entry.kategori === kategori),
        }))
        .filter(({ entries }) => entries.length > 0)
    : items;
  return ofKind.filter(({ judul, lines, entries }) => {
    const words = normalizeText(
      [judul, ...lines.map(([, said]) => said), ...entries.flatMap((entry) => [entry.judul, entry.isi])].join(
        " ",
      ),
    );
    return searchWords(q ?? "").every((word) => words.includes(word));
  });
}

export const loader = screenLoader(async (ctx, args) => {
  const pasien = await getPasien(ctx, args.id("users_id"));
  const { id } = pasien;
  await openChart(ctx, id, timelinePath(id));
  const query = readQuery(TimelineQuery, args.query);
  const all = await listChart(ctx, id);
  const matching = narrow(all, query);
  const start = ((query.page ?? 1) - 1) * DEFAULT_PAGE_SIZE;
  const alergi = await getAlergi(ctx, id);
  return {
    banner: bannerOf(ctx, pasien, alergi),
    isRestricted: await isRestricted(ctx, id),
    alergi,
    masalah: await listMasalah(ctx, id),
    releases: await listPelepasan(ctx, id),
    kinds: [...new Set(all.flatMap(({ entries }) => entries.map(({ kategori }) => kategori)))].sort(),
    items: matching.slice(start, start + DEFAULT_PAGE_SIZE),
    total: matching.length,
  };
});

const restricting = { permission: "rekam-medis.restrict" };

export const action = screenAction({
  restrict: form(
    Reason,
    (ctx, { alasan }, args) => restrictChart(ctx, args.id("users_id"), alasan),
    restricting,
  ),
  lift: form(
    Reason,
    (ctx, { alasan }, args) => liftRestriction(ctx, args.id("users_id"), alasan),
    restricting,
  ),
  release: form(
    ReleaseForm,
    async (ctx, input, args) => {
      await releaseRecord(ctx, args.id("users_id"), input);
      return { message: "Pelepasan dicatat. PDF-nya dapat dibuka selama satu jam." };
    },
    { permission: "rekam-medis.release" },
  ),
});

export default function Timeline(): ReactElement {
  const { banner, isRestricted, alergi, masalah, releases, kinds, items, total } =
    useLoaderData<typeof loader>();
  useLive(rekamMedisChanged);
  const canRestrict = useCan("rekam-medis.restrict");
  return (
    <Workspace
      title={`Riwayat ${banner.nama}`}
      banner={
        <PatientBanner {...banner} to={undefined} back>
          {isRestricted && <Badge tone="warning">Dibatasi</Badge>}
        </PatientBanner>
      }
      sideWidth={300}
      side={
        <>
          <AlergiCard alergi={alergi} pasienNama={banner.nama} canAdd={false} canRetract={false} />
          <MasalahCard masalah={masalah} canEdit={false} />
          <ReleaseCard releases={releases} pasienNama={banner.nama} />
        </>
      }
    >
      <Row gap={2}>
        <SearchBox placeholder="Cari dalam riwayat" />
        <FilterSelect param="kategori" label="Jenis" options={kinds} />
        <Spacer />
        <LinkButton to={oldRecordPath(banner.noRm)}>Rekam lama</LinkButton>
        {canRestrict && (
          <ActionButton
            icon={isRestricted ? LockOpen : Lock}
            intent={isRestricted ? "lift" : "restrict"}
            confirm={`Rekam medis ${banner.nama} ${isRestricted ? "dapat dibuka lagi tanpa" : "hanya terbuka setelah pembacanya"} menyebutkan alasan.`}
            reason
          >
            {isRestricted ? "Cabut batas" : "Batasi"}
          </ActionButton>
        )}
      </Row>
      {items.length === 0 && <EmptyState title="Belum ada riwayat." filters={["q", "kategori"]} />}
      {items.map((item) => (
        <ChartCard
          key={item.id}
          item={item}
          actions={
            item.jenis === "visit" && (
              <LinkButton size="sm" to={visitRecordPath(item.id)}>
                Buka
              </LinkButton>
            )
          }
        />
      ))}
      <Pagination total={total} />
    </Workspace>
  );
}
