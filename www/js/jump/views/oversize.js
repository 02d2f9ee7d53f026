import { t } from "../../i18n/i18n.js";
import { h } from "../../ui/dom.js";
import { named } from "../cells.js";
import { loopText } from "../play/commentary.js";
import { LARGEST_SIDE } from "../saved.js";

/** What stands in for a board too large to draw. @param {import("../../../pkg/gridfall.js").JumpSummary} [summary] */
export function oversizeWords(summary) {
  const limit = h("p", { class: "note" }, t("jump.oversize.limit", { most: LARGEST_SIDE }));
  if (!summary) return [h("h2", {}, t("jump.oversize.title")), limit];
  const { answer, lead, end, lap } = summary;
  const outcome = lap === null ? t("jump.say.longest", { count: answer }) : loopText(lead, lap);
  const where = t(lap === null ? "jump.oversize.end" : "jump.oversize.loop", named(end));
  return [h("h2", {}, outcome), h("p", {}, where), limit];
}
