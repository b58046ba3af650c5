import {
  Ambulance,
  Baby,
  BedSingle,
  Bone,
  Eye,
  HeartPulse,
  Microscope,
  Pill,
  ShieldCheck,
  Smile,
  Stethoscope,
  Syringe,
  type LucideIcon,
} from "lucide-react";
import type { IKON } from "../beranda/schema";

export const ICONS: Record<keyof typeof IKON, LucideIcon> = {
  stetoskop: Stethoscope,
  gigi: Smile,
  bayi: Baby,
  jantung: HeartPulse,
  lab: Microscope,
  obat: Pill,
  suntik: Syringe,
  mata: Eye,
  rontgen: Bone,
  ranjang: BedSingle,
  ambulans: Ambulance,
  perisai: ShieldCheck,
};
