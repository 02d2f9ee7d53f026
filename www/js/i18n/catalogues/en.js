import exchange from "./en/exchange.js";
import explain from "./en/explain.js";
import page from "./en/page.js";

export default { ...page, ...exchange, ...explain };
