import exchange from "./en/exchange.js";
import explain from "./en/explain.js";
import jump from "./en/jump.js";
import page from "./en/page.js";

export default { ...page, ...jump, ...exchange, ...explain };
