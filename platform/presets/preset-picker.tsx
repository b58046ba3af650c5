import type { ReactElement } from "react";
import { ActionButton, ActionForm, Card, FieldError, Grid, Row, SubmitButton, Text } from "../ui";
import { styled } from "../ui/theme";
import type { PresetChoice } from "./onboarding.server";
import { PRESET_PATH } from "./paths";
import { PresetForm } from "./schema";

const Tile = styled("label", {
  display: "grid",
  gridTemplateColumns: "auto 1fr",
  alignContent: "start",
  gap: "4px 10px",
  height: "100%",
  padding: 14,
  border: "1px solid $lineStrong",
  borderRadius: "$lg",
  cursor: "pointer",
  "& input": {
    gridRow: "span 2",
    width: 16,
    height: 16,
    margin: "2px 0",
    accentColor: "var(--colors-accent)",
  },
  "&:has(:checked)": { borderColor: "$accent", background: "$accentSoft" },
});

export function PresetPicker({ choice, isFirst }: { choice: PresetChoice; isFirst?: boolean }): ReactElement {
  return (
    <Card
      title={isFirst ? "Mulai dengan paket awal" : "Pilih paket"}
      description="Paket menyiapkan modul, poli, peran, tarif dan obat. Semuanya dapat diubah kemudian."
    >
      <ActionForm intent="apply" action={PRESET_PATH} schema={PresetForm}>
        <div role="radiogroup" aria-label="Paket awal">
          <Grid minWidth={220}>
            {choice.presets.map(({ id, nama, description }) => (
              <Tile key={id}>
                <input type="radio" name="preset" value={id} defaultChecked={id === choice.suggested} />
                <strong>{nama}</strong>
                <Text size="sm" muted>
                  {description}
                </Text>
              </Tile>
            ))}
          </Grid>
        </div>
        <FieldError name="preset" />
        <Row>
          <SubmitButton>Terapkan paket</SubmitButton>
          {isFirst && (
            <ActionButton variant="ghost" action={PRESET_PATH} intent="showChecklist">
              Mulai tanpa paket
            </ActionButton>
          )}
          <Text size="sm" muted>
            Harga tarif dan obat adalah contoh. Sesuaikan sebelum menagih pasien.
          </Text>
        </Row>
      </ActionForm>
    </Card>
  );
}
