export { displaySettings } from "./display/setting.server";
export { callKunjungan, callNumber, listCalls } from "./panggilan/panggilan.server";
export { selfServiceHandlers, type FollowedUp } from "./anjungan/handlers.server";
export { FOR_KIOSK } from "./anjungan/identify.server";
export { tiketDocument } from "./pantau/tiket.server";
