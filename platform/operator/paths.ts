import { defineTopic } from "../plugin/tokens";

export const CLINICS_PATH = "/admin/master/klinik";

export const clinicsChanged = defineTopic("platform.clinics");
