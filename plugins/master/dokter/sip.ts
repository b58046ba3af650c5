/** Renewing a licence takes about this long. */
export const SIP_WARNING_DAYS = 90;
