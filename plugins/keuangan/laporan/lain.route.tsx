import { FilterSelect } from "@nadi/platform/ui";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { lainScreen } from "./screens.server";
import { REKONSILIASI } from "./statement";
import { StatementPage } from "./statement-page";

export const loader = lainScreen.loader;

export default function Lain(): ReactElement {
  return (
    <StatementPage
      {...useLoaderData<typeof loader>()}
      title="PPN, Biaya dan Rekonsiliasi"
      actions={
        <FilterSelect
          param="rekonsiliasi"
          label="Rekonsiliasi"
          options={REKONSILIASI}
          all="Rekonsiliasi periode ini"
        />
      }
    />
  );
}
