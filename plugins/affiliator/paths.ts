export const APPLY_PATH = "/auth/register-affiliator";
export const ATURAN_PATH = "/admin/setting/affiliator";
export const PENCAIRAN_PATH = "/admin/klinik/pencairan-affiliator";
