import { openApi } from "./api/openapi.server";
import { alteredRowsCheck } from "./audit/altered-rows.server";
import { auditChainCheck } from "./audit/chain.server";
import { sealSchedule } from "./audit/seal.server";
import { authApi } from "./auth/api.server";
import { lockApi } from "./auth/lock/api.server";
import { idleMinutes, requiresTotp } from "./auth/policy.server";
import { loginTaken } from "./auth/users.server";
import { auditSubjectsApi, userSubject } from "./back-office/subjects.server";
import { clinicExport } from "./backup/clinic-export.server";
import { backupSchedule } from "./backup/history.server";
import { checksApi } from "./checks/api.server";
import { dashboards } from "./dashboard/plugin.server";
import { browserFaultApi } from "./errors/api.server";
import { filesApi } from "./files/api.server";
import { imports } from "./imports/plugin.server";
import { defineSchedule } from "./jobs/job.server";
import { jobApi } from "./jobs/progress.server";
import { shareApi } from "./links/share.server";
import { mailJob } from "./mail/mail.server";
import { moves } from "./moves/plugin.server";
import { ownKlinikApi } from "./operator/api.server";
import { paletteApi } from "./palette/palette.server";
import { cabangConstraints } from "./people/branches/branches.server";
import { cabangExport } from "./people/branches/export.server";
import { signatureApi } from "./people/profile/signature.server";
import { pluginApi } from "./plugin/api.server";
import { definePlugin } from "./plugin/catalogue.server";
import { regionsApi } from "./regions/api.server";
import { platformSteps } from "./presets/onboarding.server";
import { platformSelfTests } from "./self-test/parts.server";
import { selfTestApi } from "./self-test/self-test.server";
import { speechApi } from "./speech/api.server";
import { forgetOldKeys } from "./tenancy/once.server";

export default definePlugin([
  authApi,
  lockApi,
  signatureApi,
  loginTaken,
  idleMinutes,
  requiresTotp,
  cabangConstraints,
  cabangExport,
  mailJob,
  ownKlinikApi,
  browserFaultApi,
  platformSteps,

  pluginApi,
  paletteApi,
  filesApi,
  jobApi,
  openApi,
  speechApi,
  regionsApi,
  imports,
  moves,
  dashboards,

  shareApi,
  auditSubjectsApi,
  userSubject,
  selfTestApi,
  platformSelfTests,
  checksApi,
  auditChainCheck,
  alteredRowsCheck,
  sealSchedule,
  backupSchedule,
  clinicExport,

  defineSchedule("platform.forgetOldKeys", "30 19 * * *", ({ transact }) => transact(forgetOldKeys)),
]);
