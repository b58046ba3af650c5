export const PRESET_PATH = "/admin/setting/paket-awal";
