import type { CodeableConcept } from "@medplum/fhirtypes";
import type { TestKlinik } from "@nadi/platform/testing";
import type { State } from "../simulator/store";

export const codeOf = ({ code }: { code?: CodeableConcept }): string | undefined => code?.coding?.[0]?.code;

export function mapDrug(
  klinik: TestKlinik,
  { id }: { id: string },
  kode: string,
): ReturnType<TestKlinik["api"]> {
  return klinik.api("apoteker", "POST satusehat/kode", { jenis: "obat", item_id: id, kode });
}

/** Every resource that the simulator has, of any type. */
export function allHeld({ state }: { state: State }): object[] {
  return Object.values(state.resources).flatMap((byId) => Object.values(byId));
}
