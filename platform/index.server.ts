/** What plugins use on the server, as `@nadi/platform/server`. */
export { defineApi, defineOutsideApi } from "./api/define-api.server";
export { audit, auditView } from "./audit/audit.server";
export { verifyColleague } from "./auth/colleague.server";
export { ensureRole } from "./auth/ensure-role.server";
export { listUsers } from "./auth/users.server";
export { defineAuditSubject } from "./back-office/subjects.server";
export { defineCheck } from "./checks/checks.server";
export { orNotFound, sql, sqlOne } from "./db/connect.server";
export { defineFlow } from "./db/flow";
export { insertMany, insertOne } from "./db/insert.server";
export { RecordModel } from "./db/model.server";
export { updateVersioned } from "./db/versioned.server";
export { createDemoUser } from "./demo/extra-user.server";
export { demoLogin } from "./demo/clinics";
export type { SimulatedReply, SimulatedRequest, SimulatorDefinition } from "./demo/simulator.server";
export { defineDemo, type Demo } from "./demo/types.server";
export { explainConstraint } from "./errors/database-errors.server";
export { BPJS_FAULT, readableFailure } from "./errors/fault-message";
export { conflict, forbidden, invalid, invalidFields, isRefusal, notFound, Refusal } from "./errors/refusal";
export { StartupError } from "./errors/startup-error";
export { toDataColumns } from "./exports/columns";
export { defineExport } from "./exports/define-export.server";
export { defineListExport } from "./exports/list-export.server";
export { discardFile, fileUrl, getFile, storeFile, withLocalCopy } from "./files/files.server";
export { defineFileGuard } from "./files/guards.server";
export { mediaResponse } from "./files/media.server";
export { saveUpload } from "./files/upload.server";
export type { Outcome } from "./forms/protocol";
export { defineImport, parseRow, type ImportRun, type Verdict } from "./imports/define-import.server";
export { defineJob, defineSchedule, type Job, type JobRun } from "./jobs/job.server";
export { loadDashboard } from "./dashboard/load.server";
export { onDashboard } from "./dashboard/widgets.server";
export { reportProgress } from "./jobs/progress.server";
export { createLink, isShared, linkAddress } from "./links/links.server";
export { defineShareRoute } from "./links/share.server";
export { findSignedDocument, signDocument, withdrawDocument } from "./links/signed-documents.server";
export {
  listDocuments,
  readDocumentQuery,
  type DocumentList,
  type DocumentTab,
} from "./lists/document-list.server";
export { DEFAULT_PAGE_SIZE, ListQuery, slicePage, wholePage, type ListPage } from "./lists/list-query";
export { defineMasterList, MasterQuery } from "./lists/master-list.server";
export { countRows, pageOf, paginate, readQuery, sorted, whereContains } from "./lists/paginate.server";
export { sendMail } from "./mail/mail.server";
export {
  defineMoveStep,
  type Link,
  type Links,
  type Moved,
  type MoveSource,
  type MoveVerdict,
  type OldRow,
  type OldTable,
} from "./moves/define-step.server";
export { oldDate, oldNumber, oldText } from "./moves/old-values";
export { defineSeries, nextCount } from "./numbering/series.server";
export { defineOutbox, deliverySql, markEach, type Outbox } from "./outbox/outbox.server";
export { Outage, type Courier, type Delivery } from "./outbox/types.server";
export { definePaletteSource } from "./palette/palette.server";
export { createApiKey } from "./people/devices/devices.server";
export {
  assignmentChoices,
  inviteUser,
  linkOutcome,
  listAccounts,
  setUserActive,
  updateUser,
  type UserRow,
} from "./people/users/users.server";
export { definePlugin, type Contribution } from "./plugin/catalogue.server";
export { defineCommand } from "./plugin/commands.server";
export { listen } from "./plugin/listeners.server";
export { defineRegistry, type Registry } from "./plugin/registry.server";
export { toStoredRegion } from "./regions/regions.server";
export { fetchOutside, requireAllowedHost } from "./outside/outside.server";
export { defineReport } from "./reports/define-report.server";
export { periodOf, previousDays } from "./reports/period.server";
export { countWhere, numberColumn, rupiahColumn, rupiahSum, rupiahTotal } from "./reports/shorthand.server";
export { defineChecklistStep, definePresetPart, hasRows } from "./presets/registry.server";
export { form, outsideForm } from "./screens/handlers.server";
export { outsideLoader, screenAction, screenLoader } from "./screens/screen.server";
export { hashToken, randomToken, seal, unseal } from "./secrets/crypto.server";
export { defineSelfTest } from "./self-test/self-test.server";
export { rawBodyOf } from "./server/body.server";
export type { Gate, RequestArgs } from "./server/exchange.server";
export { defineLimit } from "./server/limit.server";
export { defineOwnDomain, forgetOwnDomains, isOwnDomain, readTxtRecords } from "./server/own-domain.server";
export { logoFileId } from "./settings/logo.server";
export { showInMenuWhen } from "./screens/menu.server";
export { defineSetting, type Setting } from "./settings/settings.server";
export { defineFill } from "./slots/fill.server";
export { loadSlot, saveSlot } from "./slots/slots.server";
export type { Cabang, Klinik, User } from "./tenancy/actor.server";
export { inCabang, requireUser, type Context } from "./tenancy/context.server";
export { defineSetUp } from "./tenancy/set-up.server";
export { underSavepoint } from "./tenancy/transact.server";
