import {
  Button,
  Card,
  DescriptionList,
  EmptyState,
  FormDialog,
  Grid,
  Segmented,
  Stack,
  Text,
  TextArea,
} from "@nadi/platform/ui";
import { Moment, ObservasiFields, WhenFields } from "@nadi/rekam-medis/contract";
import type { ReactElement } from "react";
import type { UgdVisit } from "../contract";
import { SURVEI, SURVEI_PARTS, SurveiForm, surveiLines, type Survei } from "./schema";

interface SurveiCardProps {
  visit: UgdVisit;
  /** Newest first. */
  surveys: Survei[];
  canWrite: boolean;
}

export function SurveiCard({ visit, surveys, canWrite }: SurveiCardProps): ReactElement {
  const add = canWrite && (
    <FormDialog
      title="Survei primer"
      size="xl"
      intent="survey"
      schema={SurveiForm}
      values={{ kunjungan_id: visit.id }}
      trigger={<Button>{surveys.length > 0 ? "Survei ulang" : "Isi survei"}</Button>}
    >
      <Grid minWidth={400} gap={4}>
        <Stack gap={2}>
          {SURVEI_PARTS.map((part, index) => (
            <Segmented
              key={part}
              name={part}
              label={SURVEI[part].label}
              options={SURVEI[part].answers}
              autoFocus={index === 0}
              required
            />
          ))}
          <TextArea name="paparan" label="E. Paparan: luka dan jejas" rows={2} />
        </Stack>
        <Stack gap={2}>
          <ObservasiFields skala={null} />
          <TextArea name="tindakan" label="Tindakan segera" rows={2} />
          <WhenFields />
        </Stack>
      </Grid>
    </FormDialog>
  );
  return (
    <Card title="Survei primer" actions={add}>
      {surveys.length === 0 && <EmptyState compact title="Belum ada survei primer." />}
      {surveys.map((survei) => (
        <Stack key={survei.id} gap={1}>
          <Text size="sm" muted>
            <Moment value={survei.waktu} /> · {survei.penulis_nama}
          </Text>
          <DescriptionList
            columns={3}
            items={surveiLines(survei).map(({ label, value, isAbnormal }) => ({
              label,
              value: (
                <Text multiline strong={isAbnormal} tone={isAbnormal ? "danger" : undefined}>
                  {value}
                </Text>
              ),
            }))}
          />
        </Stack>
      ))}
    </Card>
  );
}
