export { expect } from "@playwright/test";
export { readPdf, pdfText } from "../../platform/print/testing";
export { expectAccessible } from "./accessibility";
export { DEMO_PASSWORD, test } from "./fixtures";
export { callApi, open, printedText, sign } from "./steps";
export { createFirstClinic, FIRST_ADMIN } from "./first-clinic";
