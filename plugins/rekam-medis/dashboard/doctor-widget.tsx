import type { FillProps } from "@nadi/platform/plugin";
import type { ReactElement } from "react";
import { DOCTOR_TAB, POLI_LIST_PATH } from "../workspace/paths";
import type fill from "./doctor-widget.server";
import { QueueWidget } from "./queue-widget";
import { ResultList } from "./result-list";
import { UnsignedList } from "./unsigned-list";

/** Empty lists are left out, since administrators see this too. */
export default function DoctorWidget({
  data: { queue, unsigned, results },
}: FillProps<typeof fill>): ReactElement {
  return (
    <>
      <QueueWidget title="Antrean poli" data={queue} listPath={POLI_LIST_PATH} tab={DOCTOR_TAB} />
      {unsigned.length > 0 && <UnsignedList notes={unsigned} />}
      {results.length > 0 && <ResultList results={results} />}
    </>
  );
}
