/** What a visit's menu opens, loaded as one when the menu is first pressed. */
export { HistoryDialog } from "./history-dialog";
export { CancelDialog, MoveDialog, PenjaminDialog, ReferDialog } from "./visit-dialogs";
export { WithChoices } from "./with-choices";
