import type { Screen } from "../plugin/manifest";

const forStrangers = { access: "public", layout: "bare" } as const;
const forOperator = { access: "operator", menu: "Operator" } as const;

/** The way from a stranger to a working clinic, and the operator's side of it. */
export const serviceScreens = [
  { path: "/", file: "signup/landing/landing.route.tsx", title: "Sistem Informasi Klinik", ...forStrangers },
  { path: "/auth/register", file: "signup/register.route.tsx", title: "Daftarkan Klinik", ...forStrangers },
  {
    path: "/auth/verif-klinik",
    file: "signup/confirm.route.tsx",
    title: "Konfirmasi Klinik",
    ...forStrangers,
  },
  {
    path: "/admin/setting/paket-awal",
    file: "presets/presets.route.tsx",
    title: "Paket Awal",
    // A preset changes plugins, roles and every plugin's lists, which only an admin may all do.
    access: { read: "platform.settings.read", write: "platform.settings.write", roles: ["admin"] },
    menu: "Pengaturan",
    keywords: ["preset", "langkah awal", "mulai"],
  },
  {
    path: "/sintasi/update-log",
    file: "announcements/announcements.route.tsx",
    title: "Pengumuman",
    access: "login",
  },
  {
    path: "/page/admindashboard",
    file: "operator/activity.route.tsx",
    title: "Aktivitas Klinik",
    ...forOperator,
  },
  { path: "/admin/master/klinik", file: "operator/clinics.route.tsx", title: "Klinik", ...forOperator },
  {
    path: "/sintasi/default-system",
    file: "operator/defaults.route.tsx",
    title: "Bawaan Sistem",
    ...forOperator,
  },
  { path: "/root/sentry", file: "errors/faults.route.tsx", title: "Kesalahan Sistem", ...forOperator },
] satisfies Screen[];
