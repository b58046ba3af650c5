import { Fragment } from "react";
import { Grid } from "../base/layout";
import { Heading } from "../base/text";
import { Checkbox } from "./choice-fields";
import { toOptions, type Options } from "./control";
import { FieldFrame, useField, type FieldProps } from "./field";

interface CheckboxGroupProps extends FieldProps {
  sections: { title?: string; options: Options }[];
  columns?: number;
  /** With `onChange`, for a parent that ticks boxes itself. */
  chosen?: string[];
  onChange?: (chosen: string[]) => void;
}

/** Boxes that send one list, under one label and with one message. */
export function CheckboxGroup({ sections, columns = 3, chosen, onChange, ...props }: CheckboxGroupProps) {
  const { frame, control } = useField(props);
  return (
    <FieldFrame {...frame} labelling="group">
      <div
        role="group"
        aria-labelledby={`${control.id}-label`}
        aria-describedby={control["aria-describedby"]}
        style={{ display: "grid", gap: 8 }}
      >
        {sections.map(({ title, options }, index) => (
          <Fragment key={index}>
            {title && <Heading level={3}>{title}</Heading>}
            <Grid columns={columns} phoneColumns={2} gap={1}>
              {toOptions(options).map(({ value, label }) => (
                <Checkbox
                  key={value}
                  name={props.name}
                  value={value}
                  label={label}
                  disabled={props.disabled}
                  error=""
                  {...(chosen && {
                    checked: chosen.includes(value),
                    onChange: (isOn: boolean) =>
                      onChange?.(isOn ? [...chosen, value] : chosen.filter((other) => other !== value)),
                  })}
                />
              ))}
            </Grid>
          </Fragment>
        ))}
      </div>
    </FieldFrame>
  );
}
