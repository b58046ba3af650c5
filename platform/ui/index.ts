export type { Tone } from "./theme";

export { Avatar } from "./base/avatar";
export { BackButton, Button, IconButton, LinkButton, type ButtonProps } from "./base/button";
export { Card } from "./base/card";
export { ConfirmDialog, Dialog, DialogClose } from "./base/dialog";
export { BigAmount, DescriptionList, Stat, type Description } from "./base/figures";
export { Divider, Grid, GridItem, Row, ScrollArea, Spacer, Split, Stack } from "./base/layout";
export { Link } from "./base/link";
export { LocalTabs } from "./base/local-tabs";
export { Logo } from "./base/logo";
export { Menu } from "./base/menu";
export { PrintButton } from "./base/print-button";
export { printDocument } from "./base/print-document";
export { Spinner } from "./base/spinner";
export { Badge, Notice, Status } from "./base/status";
export { Tabs, type Tab } from "./base/tabs";
export { Heading, Kbd, Text, VisuallyHidden } from "./base/text";
export { DateTime, Elapsed, Time } from "./base/time";
export { toast } from "./base/toast";
export { Tooltip } from "./base/tooltip";

export { FilterSelect, SearchBox, SearchInput } from "./data/filters";
export { Pagination } from "./data/pagination";
export { EmptyState, ErrorState, SkeletonTable } from "./data/states";
export { Table, type Column } from "./data/table";

export { ActionButton } from "./form/action-button";
export { ActionForm } from "./form/action-form";
export { CheckboxGroup } from "./form/checkbox-group";
export { Checkbox, RadioGroup, Segmented, SelectField, Switch } from "./form/choice-fields";
export type { Option, Options } from "./form/control";
export { DateField } from "./form/date-field";
export { ExpiryField } from "./form/expiry-field";
export { FieldError, HiddenField, type FieldProps } from "./form/field";
export { FormActions, SubmitButton } from "./form/form-actions";
export { useFormFailure, useFormState } from "./form/form-context";
export { FormDialog, type FormDialogProps } from "./form/form-dialog";
export { LinesTable, useLines, type Line, type Lines } from "./form/lines";
export { NumberField, RupiahField } from "./form/number-fields";
export { Picker, type PickerProps } from "./form/picker";
export { Popover } from "./form/popover";
export { PasswordField, TextArea, TextField } from "./form/text-fields";
export { useAction } from "./form/use-action";
export type { ActionFailure, ActionSuccess } from "../forms/protocol";

export { useApi } from "./hooks/use-api";
export { useDebounced } from "./hooks/use-debounced";
export { useHotkey } from "./hooks/use-hotkey";
export { loadWhenPointed, useLazy } from "./hooks/use-lazy";
export { useNow } from "./hooks/use-now";
export { useCan, useShell, useToday, useZone } from "./hooks/use-shell";
export { useStoredState } from "./hooks/use-stored-state";
export { useUrlParams, withQuery } from "./hooks/use-url-params";

export { AuthCard } from "./templates/auth-card";
export {
  DisplayCurrent,
  DisplayList,
  DisplayScreen,
  DisplayStart,
  DisplayTile,
  DisplayTiles,
} from "./templates/display-screen";
export { DocumentPage } from "./templates/document-page";
export { IndexPage } from "./templates/index-page";
export { Page } from "./templates/page";
export { AllergyBadge, PatientBanner, type Allergy } from "./templates/patient-banner";
export { SettingsPage, SettingsSection } from "./templates/settings-page";
export { Widget, WidgetGrid } from "./templates/widget";
export { Worklist } from "./templates/worklist";
export { Workspace } from "./templates/workspace";

export { Chart } from "./widgets/chart";
export { DateButton, DateFilter, DateRangeButton, DateRangeFilter } from "./widgets/date-button";
export { FileField } from "./widgets/file-field";
export { ImageZoom } from "./widgets/image-zoom";
export { MonthPicker } from "./widgets/month-picker";
export { PopupPicker } from "./widgets/popup-picker";
export { Ranking } from "./widgets/ranking";
export { SignatureField } from "./widgets/signature-field";
export { SignaturePad, type Signature } from "./widgets/signature-pad";
export { CopyField } from "./base/copy-field";
