import { toWhatsappNumber } from "@nadi/platform/format";
import { defineLimit, notFound, outsideForm, outsideLoader, screenAction } from "@nadi/platform/server";
import * as v from "valibot";
import { bookOnSitus, cancelOnSitus } from "../janji/booking.server";
import { BookingForm } from "../janji/schema";
import { answerVisitor, baseOf } from "./serve.server";

// Mobile networks put many people behind one address, and a parent books for a whole family.
const perAddress = defineLimit("situs.address", { tries: 20, minutes: 60 });
const perPhone = defineLimit("situs.phone", { tries: 6, minutes: 24 * 60 });

export const loader = outsideLoader((gate) => answerVisitor(gate));

export const action = screenAction(
  {
    book: outsideForm(BookingForm, async (gate, booking, { params }) => {
      if (params.bagian !== "daftar") throw notFound();
      const phone = `${params.klinik} ${toWhatsappNumber(booking.telepon)}`;
      await perAddress.spend(`${params.klinik} ${gate.exchange.req.ip}`);
      await perPhone.spend(phone);
      return { redirect: `${baseOf(gate)}/janji/${await gate.save((ctx) => bookOnSitus(ctx, booking))}` };
    }),
    cancel: outsideForm(v.object({}), async (gate, _input, { params: { slug: token = "" } }) => {
      await gate.save((ctx) => cancelOnSitus(ctx, token));
      return { redirect: `${baseOf(gate)}/janji/${token}` };
    }),
  },
  {
    maxBodyBytes: 64 * 1024,
    refusedPage(gate, failure) {
      const { body } = gate.exchange;
      // Refused before its body was read: the clinic has no site.
      if (failure.status === 404 && !body) return Promise.reject(notFound());
      return answerVisitor(gate, {
        typed: body instanceof URLSearchParams ? body : new URLSearchParams(),
        failure,
      });
    },
  },
);
