import type { CodeableConcept, Identifier, Quantity, Reference, Resource } from "@medplum/fhirtypes";
import type { Coded } from "../facts/types";
import type { JenisKendala, Kendala } from "../kendala";

export const HL7 = "http://terminology.hl7.org/CodeSystem/";
export const KEMKES = "http://terminology.kemkes.go.id/CodeSystem/";
export const EXTENSION = "https://fhir.kemkes.go.id/r4/StructureDefinition/";
export const NIK = "https://fhir.kemkes.go.id/id/nik";
export const NIK_IBU = "https://fhir.kemkes.go.id/id/nik-ibu";
export const IDS = "http://sys-ids.kemkes.go.id/";
export const KFA = `${IDS}kfa`;
export const LOINC = "http://loinc.org";
export const SNOMED = "http://snomed.info/sct";
const UCUM = "http://unitsofmeasure.org";

/** A resource under our own id, which refers to others by theirs. */
export interface Draft {
  resource: Resource & { id: string };
  /** What holds it back. It is still whole enough for a download. */
  kendala?: Kendala[];
  /** It can never be sent, and nobody can mend that. */
  isLocalOnly?: boolean;
}

export const refOf = ({ resourceType, id }: Draft["resource"]): string => `${resourceType}/${id}`;

export function reference<Type extends Resource>(type: Type["resourceType"], id: string): Reference<Type> {
  return { reference: `${type}/${id}` };
}

export function identifier(kind: string, org: string, value: string): Identifier {
  return { use: "official", system: `${IDS}${kind}/${org}`, value };
}

export function concept(system: string, code: string, display?: string | null): CodeableConcept {
  return { coding: [{ system, code, display: display ?? undefined }] };
}

/** The clinic's own name, and its code once it has one. */
export function conceptOf(system: string, { nama, kode, display }: Omit<Coded, "item_id">): CodeableConcept {
  return { ...(kode && concept(system, kode, display)), text: nama };
}

export function unmapped(jenis: JenisKendala, ...items: Coded[]): Kendala[] {
  return items.filter(({ kode }) => !kode).map(({ item_id, nama }) => ({ jenis, sasaran: item_id, nama }));
}

/** SatuSehat takes UTC as `+00:00`, in whole seconds. */
export const instant = (moment: Date): string => `${moment.toISOString().slice(0, 19)}+00:00`;

export const latest = (...moments: Date[]): Date => new Date(Math.max(...moments.map(Number)));

/** FHIR allows no empty list. */
export const some = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);

export const notes = (text: string | null): { text: string }[] | undefined => (text ? [{ text }] : undefined);

const UCUM_OF: Record<string, string> = {
  "mm/jam": "mm/h",
  detik: "s",
  menit: "min",
  "mL/mnt/1,73 m²": "mL/min/{1.73_m2}",
  "/LPB": "/[HPF]",
  "/LPK": "/[LPF]",
  mcg: "ug",
  ml: "mL",
};
const UCUM_ATOM = "(?:[kmunpfd]?(?:g|L|mol|U|eq|m|\\[IU\\])|%|10\\*\\d+|h|min|s)";
const PLAIN_UCUM = new RegExp(`^(?:${UCUM_ATOM})?(?:/${UCUM_ATOM})*$`);

/** A unit as the clinic writes it, such as `10³/µL`. One that UCUM may not know becomes an annotation. */
export function toUcum(unit: string | null): string {
  if (!unit) return "1";
  const spelled = unit
    .replace(/[⁰¹²³⁴-⁹]+/g, (power) => `*${power.normalize("NFKC")}`)
    .replace(/[µμ]/g, "u")
    .replace("^", "*")
    .replace("IU", "[IU]");
  return UCUM_OF[unit] ?? (PLAIN_UCUM.test(spelled) ? spelled : `{${unit.replace(/[^!-z]/g, "_")}}`);
}

export function quantity(value: string | number, unit: string | null, code = toUcum(unit)): Quantity {
  return { value: Number(value), unit: unit ?? undefined, system: UCUM, code };
}

/** The pharmacy is no poli, so it goes by its branch's id. */
export const pharmacyId = (cabangId: string): string => `${cabangId}-farmasi`;
