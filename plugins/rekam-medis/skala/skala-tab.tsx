import { sum } from "@nadi/platform/format";
import type { FillProps } from "@nadi/platform/plugin";
import {
  Button,
  Card,
  FormDialog,
  Grid,
  Row,
  Segmented,
  Stack,
  Status,
  Table,
  Text,
  TextField,
} from "@nadi/platform/ui";
import { Plus } from "lucide-react";
import { useState, type ReactElement } from "react";
import { EntryMarks, Moment, RetractButton, Struck, WhenFields } from "../perawatan/entry-parts";
import {
  bandOf,
  describeSkala,
  SCALE_NAMES,
  SCALES,
  TOPICS,
  type Scale,
  type ScaleName,
  type Scored,
} from "./scales";
import { itemKey, SkalaForm } from "./schema";
import type fill from "./skala-tab.server";

const REMARKS = { jatuh: "Pencegahan yang dilakukan", nyeri: "Lokasi, sifat dan penanganan" };

function Verdict({ skala, skor, batas }: Scored): ReactElement {
  const { tone, action } = bandOf(skala, skor, batas);
  return (
    <Row role="status">
      <Status tone={tone}>{describeSkala({ skala, skor, batas })}</Status>
      <Text size="sm">{action}</Text>
    </Row>
  );
}

function Items({ skala, batas }: Omit<Scored, "skor">): ReactElement {
  const { items }: Scale = SCALES[skala];
  const [chosen, setChosen] = useState<Record<number, number>>({});
  const poin = Object.values(chosen);
  return (
    <Stack gap={2}>
      {items.map(({ label, answers }, index) => (
        <Segmented
          key={label}
          name={`poin.${itemKey(index)}`}
          label={label}
          options={answers}
          onChange={(points) => setChosen({ ...chosen, [index]: Number(points) })}
        />
      ))}
      {poin.length === items.length && <Verdict skala={skala} skor={sum(poin)} batas={batas} />}
    </Stack>
  );
}

type Limits = FillProps<typeof fill>["data"]["limits"];

function SkalaFields({ usual, limits }: { usual: ScaleName; limits: Limits }): ReactElement {
  const [skala, setSkala] = useState(usual);
  const { topic } = SCALES[usual];
  const offered = SCALE_NAMES.filter((name) => SCALES[name].topic === topic);
  return (
    <>
      <Segmented
        name="skala"
        label="Skala"
        options={offered.map((value) => ({ value, label: SCALES[value].label }))}
        value={skala}
        onChange={(name) => setSkala(name as ScaleName)}
      />
      <Items key={skala} skala={skala} batas={limits[skala]} />
      <TextField name="catatan" label={REMARKS[topic]} />
      <WhenFields />
    </>
  );
}

function TopicCard({
  topic,
  data,
  props: { kunjunganId },
}: FillProps<typeof fill> & { topic: Scale["topic"] }): ReactElement {
  const title = TOPICS[topic];
  const rows = data.rows.filter(({ skala }) => SCALES[skala].topic === topic);
  const newest = rows.find(({ alasan_batal }) => !alasan_batal);
  const add = data.canWrite && (
    <FormDialog
      title={title}
      size="lg"
      intent="record"
      schema={SkalaForm}
      values={{ kunjungan_id: kunjunganId }}
      trigger={<Button icon={Plus}>Nilai {title.toLowerCase()}</Button>}
    >
      <SkalaFields usual={newest?.skala ?? data.usual[topic]} limits={data.limits} />
    </FormDialog>
  );
  return (
    <Card title={title} actions={add}>
      {newest && <Verdict {...newest} />}
      <Table
        label={title}
        rows={rows}
        empty="Belum dinilai."
        columns={[
          { header: "Waktu", cell: (row) => <Moment value={row.waktu} /> },
          { header: "Hasil", cell: (row) => <Struck when={row.alasan_batal}>{describeSkala(row)}</Struck> },
          {
            header: "Catatan",
            cell: (row) => (
              <Row gap={1}>
                {row.catatan}
                <Text size="sm" muted>
                  {row.penulis_nama}
                </Text>
                <EntryMarks entry={row} kunjunganId={kunjunganId} />
              </Row>
            ),
          },
          data.canWrite && {
            header: "Aksi",
            hideHeader: true,
            cell: (row) => !row.alasan_batal && <RetractButton id={row.id} noun="penilaian" />,
          },
        ]}
      />
    </Card>
  );
}

export default function SkalaTab(props: FillProps<typeof fill>): ReactElement {
  return (
    <Grid minWidth={480}>
      <TopicCard topic="jatuh" {...props} />
      <TopicCard topic="nyeri" {...props} />
    </Grid>
  );
}
